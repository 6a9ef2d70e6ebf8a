package dev.inarow.engine.search;

import dev.inarow.engine.weights.Evaluator;

/** The scale of the searches: an evaluation near 0, or a win that counts down from {@link #WIN} by its plies. */
public final class Score {
    public static final int WIN = 30_000;
    static final int INFINITE = WIN + 1;

    private static final int SLOWEST_WIN = 20_000;

    private Score() {}

    public static boolean isWin(int score) {
        return score >= SLOWEST_WIN;
    }

    public static boolean isLoss(int score) {
        return score <= -SLOWEST_WIN;
    }

    public static boolean isDecided(int score) {
        return Math.abs(score) >= SLOWEST_WIN;
    }

    /** Returns a score on the scale of evaluations, where a win in sight is only the highest. */
    public static int asEstimate(int score) {
        return Math.max(-Evaluator.LIMIT, Math.min(Evaluator.LIMIT, score));
    }

    /** Returns a score as seen from some plies earlier, or later if they are negative. */
    static int earlier(int score, int plies) {
        return isDecided(score) ? score - Integer.signum(score) * plies : score;
    }
}
