package dev.inarow;

import dev.inarow.internal.Directions;
import dev.inarow.internal.Scoring;
import dev.inarow.internal.Stones;
import java.util.ArrayList;
import java.util.List;

/** Which pieces can have been played last. */
final class LastMove {
    private final Rules rules;
    private final Scoring scoring;
    private final Stones stones;

    LastMove(Rules rules, Stones stones) {
        this.rules = rules;
        this.scoring = Scoring.of(rules);
        this.stones = stones;
    }

    /** Returns the cells on which one move can have made all of these runs, which are one player's. */
    List<Cell> candidates(List<Line> endings) {
        List<Cell> cells = new ArrayList<>(endings.get(0).cells());
        for (int i = 1; i < endings.size() && !cells.isEmpty(); i++) {
            cells.retainAll(endings.get(i).cells());
        }
        cells.removeIf(cell -> (rules.hasGravity() && stones.at(cell.column(), cell.row() + 1) != null)
                || leavesEnding(endings.get(0).player(), cell.column(), cell.row()));
        return cells;
    }

    /** Returns whether taking a piece away leaves a run beside it that would already have ended the game. */
    boolean leavesEnding(Player player, int column, int row) {
        for (Direction direction : Directions.ALL) {
            for (int sign = -1; sign <= 1; sign += 2) {
                int length = stones.reach(player, column, row, direction, sign);
                Cell first = direction.step(new Cell(column, row), sign < 0 ? -length : 1);
                if (scoring.wins(stones, player, first.column(), first.row(), direction, length)
                        || scoring.foulOfRun(player, length) != null) {
                    return true;
                }
            }
        }
        return false;
    }
}
