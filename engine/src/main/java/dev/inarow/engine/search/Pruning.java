package dev.inarow.engine.search;

import dev.inarow.engine.weights.Stance;
import dev.inarow.engine.weights.Weights;

/**
 * How deep each move is searched, and when a position is not searched at all. Depth is in sixteenths of a ply. The
 * numbers were tuned together, in games of the engine against itself.
 */
final class Pruning {
    static final int PLY = 16;

    // What the likeliest move costs in each stance. Forced answers are cheap, so attacks are followed further.
    private static final int FREE_COST = 17;
    private static final int FOUR_THREE_COST = 14;
    private static final int THREE_COST = 8;
    private static final int BLOCK_COST = 3;

    // Other moves lose depth as their surprise passes a threshold, by so much for each factor of e.
    private static final int UNSURPRISING = 82;
    private static final int FREE_SLOPE = 25;
    private static final int THREATENED_SLOPE = 15;
    private static final int ROOT_SLOPE = 13;
    private static final int ROOT_SURPRISE_A_RANK = 48;

    // A move is skipped if it would lose this much more depth than is left.
    private static final int FREE_OVERDRAFT = 6;
    private static final int THREATENED_OVERDRAFT = -26;

    // How far an estimate must be outside the window to be believed, and how much further for each ply left.
    private static final int LEAD = 70;
    private static final int LEAD_A_PLY = 66;
    private static final int DEFICIT = 365;
    private static final int DEFICIT_A_PLY = 95;

    /** A position with no move in the table is searched less deep, since its moves are in a poorer order. */
    private static final int UNKNOWN_COST = 12;

    /** The sixteenths of an estimate that come from the one before, which damps the swing of whose turn it is. */
    private static final int DAMPING = 3;

    private Pruning() {}

    static int cost(Stance stance, boolean known) {
        int cost = stance == Stance.FREE ? FREE_COST : stance == Stance.FACING_THREE ? THREE_COST : FOUR_THREE_COST;
        return known ? cost : cost + UNKNOWN_COST;
    }

    static int blockCost() {
        return BLOCK_COST;
    }

    static int reduction(Stance stance, int surprise) {
        int slope = stance == Stance.FREE ? FREE_SLOPE : THREATENED_SLOPE;
        return Math.max(0, surprise - UNSURPRISING) * slope / Weights.PROMISE_SCALE;
    }

    /** A move that was once the best stays near the front, and is not reduced by much however surprising it is. */
    static int rootReduction(int surprise, int rank) {
        return Math.min(surprise, UNSURPRISING + ROOT_SURPRISE_A_RANK * rank) * ROOT_SLOPE / Weights.PROMISE_SCALE;
    }

    static boolean isSkipped(Stance stance, int reduction, int depth) {
        return reduction > depth + (stance == Stance.FREE ? FREE_OVERDRAFT : THREATENED_OVERDRAFT);
    }

    /** Both are for the player now to move. */
    static int damped(int value, int before) {
        return value + (((before - value) * DAMPING) >> 4);
    }

    static boolean isFarAhead(int value, int beta, int depth) {
        return value - LEAD - LEAD_A_PLY * depth / PLY >= beta && !Score.isLoss(beta);
    }

    static boolean isFarBehind(int value, int alpha, int depth) {
        return value + DEFICIT + DEFICIT_A_PLY * depth / PLY <= alpha && !Score.isWin(alpha);
    }
}
