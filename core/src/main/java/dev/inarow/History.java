package dev.inarow;

import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What is known of how a board came about.
 *
 * @param starters who can have begun, the likelier first
 * @param next whose turn it would be
 * @param witness moves that reach the board, worked out only when asked for
 */
record History(
        Legality legality,
        List<Problem> problems,
        List<Player> starters,
        @Nullable Player next,
        @Nullable Supplier<List<Cell>> witness) {
    static final History UNCHECKED = new History(Legality.UNCHECKED, List.of(), List.of(), null, null);
    static final History UNDECIDED = new History(Legality.UNDECIDED, List.of(), List.of(), null, null);

    static History illegal(List<Problem> problems) {
        return new History(Legality.ILLEGAL, List.copyOf(problems), List.of(), null, null);
    }
}
