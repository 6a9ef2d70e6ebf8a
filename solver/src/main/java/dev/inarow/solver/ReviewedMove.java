package dev.inarow.solver;

import dev.inarow.Cell;
import dev.inarow.Player;
import java.util.Optional;

/**
 * One move of a game, set against perfect play.
 *
 * @param ply the move's number, from 1
 * @param player who made it
 * @param move the cell played, or nothing for a pass
 * @param before the value that the player had
 * @param after the value that the player has after the move
 * @param best a best move, unless {@code before} is unknown
 */
public record ReviewedMove(
        int ply, Player player, Optional<Cell> move, Value before, Value after, Optional<Cell> best) {
    /** Returns whether the move is proved to have thrown away a win or a draw. */
    public boolean isMistake() {
        return (before == Value.WIN && after == Value.DRAW)
                || ((before == Value.WIN || before == Value.DRAW) && after == Value.LOSS);
    }
}
