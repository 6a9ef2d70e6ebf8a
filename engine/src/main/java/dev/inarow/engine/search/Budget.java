package dev.inarow.engine.search;

import java.time.Duration;
import java.util.function.BooleanSupplier;

/**
 * When a search stops: at the first of its limits, or when its thread is interrupted.
 *
 * @param deadline a {@link System#nanoTime}
 * @param cancelled asked often, from any of the search's threads
 */
public record Budget(long deadline, int depth, long nodes, BooleanSupplier cancelled) {
    private static final int DEEPEST = 60;
    private static final Duration LONGEST = Duration.ofDays(365);

    /** The time counts from now. */
    public static Budget of(Duration time) {
        long nanos = (time.compareTo(LONGEST) < 0 ? time : LONGEST).toNanos();
        return new Budget(System.nanoTime() + nanos, DEEPEST, Long.MAX_VALUE, () -> false);
    }

    public static Budget unlimited() {
        return of(LONGEST);
    }

    public Budget withDepth(int plies) {
        return new Budget(deadline, Math.min(plies, DEEPEST), nodes, cancelled);
    }

    /** The limit is for each thread. */
    public Budget withNodes(long most) {
        return new Budget(deadline, depth, most, cancelled);
    }

    public Budget cancelledBy(BooleanSupplier more) {
        return new Budget(deadline, depth, nodes, () -> cancelled.getAsBoolean() || more.getAsBoolean());
    }

    /** Returns a budget with one of some equal parts of the time that is left. */
    public Budget part(int parts) {
        return new Budget(System.nanoTime() + timeLeft().toNanos() / parts, depth, nodes, cancelled);
    }

    public Duration timeLeft() {
        return Duration.ofNanos(Math.max(0, deadline - System.nanoTime()));
    }

    public boolean isSpent(long nodesSoFar) {
        return nodesSoFar >= nodes
                || System.nanoTime() - deadline >= 0
                || cancelled.getAsBoolean()
                || Thread.currentThread().isInterrupted();
    }
}
