package dev.inarow.engine.search;

import dev.inarow.Cell;
import java.util.List;

/**
 * What a search made of a position. It is an estimate, even when its {@link Score} is a win.
 *
 * @param sequence the best move found, and the play expected after it
 * @param score for the player to move
 * @param depth the plies of the last round of deepening that was finished
 */
public record Thought(List<Cell> sequence, int score, int depth, long nodes) {
    public Cell best() {
        return sequence.get(0);
    }
}
