package dev.inarow.solver;

import dev.inarow.Cell;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** What perfect play gives the player to move. */
public final class Solution {
    private final @Nullable Evaluation best;
    private final List<Evaluation> moves;
    private final long nodes;
    private final Duration time;

    Solution(@Nullable Evaluation best, List<Evaluation> moves, long nodes, Duration time) {
        this.best = best;
        this.moves = List.copyOf(moves);
        this.nodes = nodes;
        this.time = time;
    }

    /** Returns the outcome for the player to move, or {@link Value#UNKNOWN} if the search was stopped first. */
    public Value value() {
        return best == null ? Value.UNKNOWN : best.value();
    }

    /**
     * Returns the usual solver score: 0 for a draw, else {@code (cells + 2 - pieces on the board once it is won) / 2},
     * negative for a loss. Empty if the value is unknown or the search was {@linkplain SolveOptions#weak() weak}.
     */
    public OptionalInt score() {
        return best == null ? OptionalInt.empty() : best.score();
    }

    /**
     * Returns the moves until the deciding one, that one included, when the winner hurries and the loser delays. Empty
     * for a draw, and whenever the score is.
     */
    public OptionalInt plies() {
        return best == null ? OptionalInt.empty() : best.plies();
    }

    /** Returns a move that earns the value and the score, unless they are unknown. */
    public Optional<Cell> best() {
        return Optional.ofNullable(best).map(Evaluation::move);
    }

    /** Returns every legal move in cell order if {@linkplain SolveOptions#withAllMoves() asked for}, else none. */
    public List<Evaluation> moves() {
        return moves;
    }

    /** Returns how many positions were searched, by all threads. */
    public long nodes() {
        return nodes;
    }

    /** Returns how long the search took, without the time to allocate or clear the table. */
    public Duration time() {
        return time;
    }

    @Override
    public String toString() {
        return value()
                + (plies().isPresent() ? " in " + plies().getAsInt() : "")
                + best().map(move -> ", best " + move).orElse("");
    }
}
