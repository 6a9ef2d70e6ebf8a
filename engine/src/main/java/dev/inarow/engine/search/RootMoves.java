package dev.inarow.engine.search;

import static dev.inarow.solver.pattern.PatternBoard.NONE;

import dev.inarow.Player;
import dev.inarow.engine.weights.Stance;
import dev.inarow.solver.pattern.Blocks;
import dev.inarow.solver.pattern.PatternBoard;
import dev.inarow.solver.pattern.Threat;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** The moves at the root, where a win and a block are moves like any other. */
final class RootMoves {
    private static final int FITTED_K = 5;

    private RootMoves() {}

    /** Returns them as {@link MoveLists} does, with their surprises; or none, if the shapes suggest no legal move. */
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
        } else if (board.changes().stones() > 0 && hasShapes(board, tactics, mover)) {
            lists.fill(0, mover, tactics.stance(mover), NONE, NONE);
            for (int move = lists.next(0); move != MoveLists.DONE; move = lists.next(0)) {
                moves.add(move);
            }
        }
        moves.removeIf(move -> board.isFoul(mover, MoveLists.cell(move)));
        // The weights never saw a position that was won already, and with no time to search the first move is played.
        moves.sort(Comparator.comparing(move -> board.threat(mover, MoveLists.cell(move)) != Threat.DOUBLE_FOUR));
        return moves;
    }

    /** With a k above five, a lone stone makes no shape that the weights know, and the first few must be laid without them. */
    private static boolean hasShapes(PatternBoard board, Tactics tactics, Player mover) {
        return board.rules().k() <= FITTED_K
                || tactics.stance(mover) != Stance.FREE
                || Stream.of(Threat.values())
                        .anyMatch(threat -> threat != Threat.NONE && board.count(mover, threat) > 0);
    }
}
