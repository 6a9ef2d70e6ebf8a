package dev.inarow.solver;

import dev.inarow.Cell;
import java.util.List;

/**
 * One thread's search of one position.
 *
 * <p>Searches measure a result as a <em>margin</em>, for the player to move: 0 for a draw, and for a win, the cells that
 * were empty when the winning move was made, so that a quicker win is worth more. A loss is the winner's margin,
 * negated. They answer only yes-or-no questions, "is the margin at least this?", which prune far more than asking for
 * the margin itself. The answer is a bound: a floor if it reaches the target, else a ceiling.
 */
interface Search {
    /** Returns the legal moves, the most promising first. */
    List<Cell> moves();

    /** Returns a bound on the margin that a legal move earns for the player who makes it. */
    int probe(Cell move, int target);
}
