package dev.inarow.engine.search;

import dev.inarow.Player;
import dev.inarow.engine.weights.Promise;
import java.util.Arrays;

/** Which cells have lately refuted the opponent. The fitted odds see only a cell's own lines, and this sees the fight. */
final class History {
    /** The most that is added to a move's {@link Promise}. */
    private static final int MOST = 224;

    private final int[] bonuses;

    History(int cells) {
        bonuses = new int[2 * cells];
    }

    void clear() {
        Arrays.fill(bonuses, 0);
    }

    int bonus(Player player, int cell) {
        return bonuses[2 * cell + player.ordinal()];
    }

    void reward(Player player, int cell) {
        bonuses[2 * cell + player.ordinal()] += (MOST - bonus(player, cell)) / 4;
    }

    void punish(Player player, int cell) {
        bonuses[2 * cell + player.ordinal()] -= bonus(player, cell) / 8;
    }
}
