package dev.inarow.engine.search;

import static dev.inarow.solver.pattern.PatternBoard.NONE;

import dev.inarow.Cell;
import dev.inarow.Player;
import dev.inarow.solver.pattern.Blocks;
import dev.inarow.solver.pattern.PatternBoard;
import dev.inarow.solver.pattern.Threat;
import java.util.ArrayList;
import java.util.List;

/** The moves at the root, where there must be one even if all lose or none is near a stone. */
final class RootMoves {
    private RootMoves() {}

    /** Returns them as {@link MoveLists} does, with their surprises. */
    static List<Integer> of(PatternBoard board, Tactics tactics, MoveLists lists, Player mover) {
        if (board.count(mover, Threat.FIVE) > 0) {
            return List.of(board.next(mover, Threat.FIVE, NONE));
        }
        List<Integer> moves = new ArrayList<>();
        if (board.count(mover.opponent(), Threat.FIVE) > 0) {
            Blocks blocks = new Blocks(board);
            for (int i = 0, count = blocks.find(mover); i < count; i++) {
                moves.add(blocks.get(i));
            }
            if (moves.isEmpty()) {
                moves.add(board.next(mover.opponent(), Threat.FIVE, NONE));
            }
        } else if (board.changes().stones() > 0) {
            lists.fill(0, mover, tactics.stance(mover), NONE, NONE);
            for (int move = lists.next(0); move != MoveLists.DONE; move = lists.next(0)) {
                moves.add(move);
            }
        }
        moves.removeIf(move -> board.isFoul(mover, MoveLists.cell(move)));
        return moves.isEmpty() ? List.of(mostCentral(board, mover)) : moves;
    }

    private static int mostCentral(PatternBoard board, Player mover) {
        int best = NONE;
        int least = Integer.MAX_VALUE;
        for (int cell = board.nextEmpty(NONE); cell != NONE; cell = board.nextEmpty(cell)) {
            Cell at = board.toCell(cell);
            int distance = Math.abs(at.column() - board.rules().width() / 2)
                    + Math.abs(at.row() - board.rules().height() / 2)
                    + (board.isFoul(mover, cell) ? board.size() : 0);
            if (distance < least) {
                best = cell;
                least = distance;
            }
        }
        return best;
    }
}
