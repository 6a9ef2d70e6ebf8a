package dev.inarow.engine.search;

import dev.inarow.Direction;
import dev.inarow.Player;
import dev.inarow.internal.Directions;
import dev.inarow.internal.Stones;

/** Values the windows of k cells that a player can still fill. It keeps nothing, so it suits boards of any size. */
final class WindowCounts {
    /** What a window is worth, by the pieces it lacks. Those that lack more are worth the last. */
    private static final int[] WORTH = {2000, 160, 40, 10, 3, 0};

    /** With a long k, a window is worth at least its pieces times themselves, or times this if it is less. */
    private static final int MOST_SQUARED = 30;

    private WindowCounts() {}

    /** Returns what a piece on an empty cell adds to its player's windows, and takes from the opponent's. */
    static int gain(Stones stones, int k, Player player, int column, int row) {
        int gain = 0;
        for (Direction direction : Directions.ALL) {
            int own = 0;
            int their = 0;
            int length = 0;
            for (int step = 1 - k; step < k; step++) {
                int atColumn = column + step * direction.columnStep();
                int atRow = row + step * direction.rowStep();
                if (!stones.contains(atColumn, atRow)) {
                    continue;
                }
                own += stones.has(player, atColumn, atRow) ? 1 : 0;
                their += stones.has(player.opponent(), atColumn, atRow) ? 1 : 0;
                if (++length > k) {
                    int leftColumn = atColumn - k * direction.columnStep();
                    int leftRow = atRow - k * direction.rowStep();
                    own -= stones.has(player, leftColumn, leftRow) ? 1 : 0;
                    their -= stones.has(player.opponent(), leftColumn, leftRow) ? 1 : 0;
                }
                if (length >= k) {
                    gain += their == 0 ? worth(k, own + 1) - worth(k, own) : own == 0 ? worth(k, their) : 0;
                }
            }
        }
        return gain;
    }

    private static int worth(int k, int pieces) {
        int floor = Math.min(pieces, MOST_SQUARED) * pieces;
        return pieces == 0 ? 0 : Math.max(floor, WORTH[Math.min(k - pieces, WORTH.length - 1)] + pieces);
    }
}
