package dev.inarow.solver.play;

import dev.inarow.Cell;
import dev.inarow.Direction;
import dev.inarow.Player;
import dev.inarow.Position;
import dev.inarow.Rules;
import dev.inarow.internal.Directions;
import dev.inarow.internal.Scoring;
import dev.inarow.internal.Stones;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** Picks moves by looking no further than the lines on the board, so it is quick at any size. */
final class Instinct {
    private static final int NEAR = 2;

    /** How many times more a window is worth for each piece in it. */
    private static final double GROWTH = 6;

    private final Rules rules;
    private final Scoring scoring;
    private final Stones stones;
    private final Player me;

    /** The moves worth a look: no fouls, unless there is nothing else. */
    private final List<Cell> moves;

    Instinct(Position position) {
        rules = position.rules();
        scoring = Scoring.of(rules);
        stones = new Stones(rules.width(), rules.height());
        me = position.next();
        Set<Cell> near = new TreeSet<>(List.of(new Cell(rules.width() / 2, rules.height() / 2)));
        for (Player player : Player.values()) {
            for (Cell cell : position.board().cells(player)) {
                stones.put(player, cell.column(), cell.row());
                for (int i = 0; i < (2 * NEAR + 1) * (2 * NEAR + 1); i++) {
                    near.add(new Cell(
                            cell.column() + i / (2 * NEAR + 1) - NEAR, cell.row() + i % (2 * NEAR + 1) - NEAR));
                }
            }
        }
        List<Cell> safe = rules.hasGravity() ? List.of() : withoutFouls(near);
        safe = safe.isEmpty() ? withoutFouls(position.legalMoves()) : safe;
        moves = safe.isEmpty() ? position.legalMoves() : safe;
    }

    private List<Cell> withoutFouls(Collection<Cell> cells) {
        return cells.stream()
                .filter(cell -> stones.isFree(cell.column(), cell.row())
                        && scoring.foul(stones, me, cell.column(), cell.row()) == null)
                .toList();
    }

    Optional<Cell> winOrBlock() {
        return Stream.of(me, me.opponent())
                .flatMap(player ->
                        moves.stream().filter(cell -> scoring.winsAt(stones, player, cell.column(), cell.row())))
                .findFirst();
    }

    Cell any(Random random) {
        return moves.get(random.nextInt(moves.size()));
    }

    Cell likeliest(Random random) {
        Cell best = moves.get(0);
        double most = Double.NEGATIVE_INFINITY;
        for (Cell move : moves) {
            // Attack counts a little more than defence, and a little noise varies the games.
            double worth = opensWin(move)
                    ? -1
                    : (1.2 * worth(me, move) + worth(me.opponent(), move)) * (1 + random.nextDouble() / 20);
            if (worth > most) {
                best = move;
                most = worth;
            }
        }
        return best;
    }

    private boolean opensWin(Cell move) {
        return rules.hasGravity()
                && move.row() + 1 < rules.height()
                && scoring.winsAt(stones, me.opponent(), move.column(), move.row() + 1);
    }

    /** Slides a window of k along each direction through a cell, adding up those that the player can still fill. */
    private double worth(Player player, Cell move) {
        int k = rules.k();
        double worth = 0;
        for (Direction direction : Directions.ALL) {
            int own = 0;
            int clear = 0;
            for (int step = 1 - k; step < k; step++) {
                int column = move.column() + step * direction.columnStep();
                int row = move.row() + step * direction.rowStep();
                boolean blocked = !stones.contains(column, row) || stones.has(player.opponent(), column, row);
                clear = blocked ? 0 : clear + 1;
                own += stones.has(player, column, row) ? 1 : 0;
                own -= step > 0
                                && stones.has(
                                        player, column - k * direction.columnStep(), row - k * direction.rowStep())
                        ? 1
                        : 0;
                worth += clear >= k ? Math.pow(GROWTH, Math.min(own, 100)) : 0;
            }
        }
        return worth;
    }
}
