package dev.inarow.engine.search;

import dev.inarow.Player;
import dev.inarow.engine.weights.Promise;
import dev.inarow.engine.weights.Stance;
import dev.inarow.engine.weights.Weights;
import dev.inarow.solver.pattern.PatternBoard;
import java.util.Arrays;

/**
 * The moves of each position on a search's path, handed out likeliest first. A move's <em>surprise</em> is minus the
 * logarithm of its chance of being the best, in units of {@link Weights#PROMISE_SCALE}.
 *
 * <pre>
 *   bits   31-13      12-0
 *          surprise   cell
 * </pre>
 */
final class MoveLists {
    static final int DONE = Integer.MAX_VALUE;

    private static final int CELL_BITS = 13;
    private static final int ODDS_SHIFT = 3;

    /** By how far a move's promise is behind the best's, in eights. */
    private static final float[] ODDS = new float[128];

    static {
        for (int i = 0; i < ODDS.length - 1; i++) {
            ODDS[i] = (float) StrictMath.exp(-(double) (i << ODDS_SHIFT) / Weights.PROMISE_SCALE);
        }
    }

    private final PatternBoard board;
    private final Tactics tactics;
    private final History history;
    private final Promise promise;
    private final int[] promises;
    private int[] moves = new int[4096];

    // By ply: the first move that is yet to be handed out, and the index after the last.
    private final int[] nexts;
    private final int[] ends;

    MoveLists(PatternBoard board, Tactics tactics, History history, Weights weights, int plies) {
        this.board = board;
        this.tactics = tactics;
        this.history = history;
        promise = new Promise(board, weights);
        promises = new int[board.size()];
        nexts = new int[plies];
        ends = new int[plies];
    }

    static int cell(int move) {
        return move & ((1 << CELL_BITS) - 1);
    }

    static int surprise(int move) {
        return move >>> CELL_BITS;
    }

    /** Gives a ply no moves yet. Each ply on the path must have had this call, since later plies' moves lie after its. */
    void clear(int ply) {
        ends[ply] = ply == 0 ? 0 : ends[ply - 1];
        nexts[ply] = ends[ply];
    }

    void fill(int ply, Player mover, Stance stance, int theirLast, int ownLast) {
        int start = nexts[ply];
        if (start + board.size() > moves.length) {
            moves = Arrays.copyOf(moves, 2 * (start + board.size()));
        }
        int count = tactics.list(mover, stance, moves, start) - start;
        promise.face(mover, stance, theirLast, ownLast);
        int most = Integer.MIN_VALUE;
        for (int i = 0; i < count; i++) {
            promises[i] = promise.of(moves[start + i]) + history.bonus(mover, moves[start + i]);
            most = Math.max(most, promises[i]);
        }
        float odds = 0;
        for (int i = 0; i < count; i++) {
            odds += ODDS[Math.min(ODDS.length - 1, (most - promises[i]) >> ODDS_SHIFT)];
        }
        int certainty = count == 0 ? 0 : most + (int) (Weights.PROMISE_SCALE * Math.log(odds));
        for (int i = 0; i < count; i++) {
            moves[start + i] |= (certainty - promises[i]) << CELL_BITS;
        }
        ends[ply] = start + count;
    }

    /** Returns the likeliest move that is left, or {@link #DONE}. Most are never asked for, so they are not sorted. */
    int next(int ply) {
        int first = nexts[ply];
        int end = ends[ply];
        if (first == end) {
            return DONE;
        }
        int best = moves[first];
        for (int i = first + 1; i < end; i++) {
            int other = moves[i];
            moves[i] = Math.max(best, other);
            best = Math.min(best, other);
        }
        nexts[ply]++;
        return best;
    }
}
