package dev.inarow.engine.weights;

import dev.inarow.Player;
import dev.inarow.solver.pattern.Crossings;
import dev.inarow.solver.pattern.PatternBoard;
import dev.inarow.solver.pattern.Threat;

/**
 * Where each weight lies in a <em>block</em>. There is a block for each {@link Stance} of the player to move, who is
 * "own" here. The first part adds up to the value of a position, and the second to the promise of a move.
 *
 * <pre>
 *   value of a position, over its empty cells                 promise of a move, on its cell
 *   [ own cell | their cell | own line | their line | holdings ][ the first four again | threats | answer | sequel ]
 * </pre>
 *
 * <p>A <em>cell</em> weight is for the four shapes that cross there, in any order, and a <em>line</em> weight is for the
 * grade of one of them.
 */
public final class Features {
    public static final int CROSSINGS = Crossings.COUNT;
    public static final int GRADES = 128;

    /** See {@link #holding}. */
    public static final int HOLDINGS = 48;

    /** See {@link #offset}. */
    public static final int OFFSETS = 16;

    public static final int OWN_CELL = 0;
    public static final int THEIR_CELL = OWN_CELL + CROSSINGS;
    public static final int OWN_LINE = THEIR_CELL + CROSSINGS;
    public static final int THEIR_LINE = OWN_LINE + GRADES;
    private static final int CELLS_AND_LINES = THEIR_LINE + GRADES;

    /** By both players' holdings. */
    public static final int HOLDING_PAIR = CELLS_AND_LINES;

    /** What to add to the first four for a move. */
    public static final int MOVE = HOLDING_PAIR + HOLDINGS * HOLDINGS;

    /** By the threat that the move makes, and the one it takes away. */
    public static final int THREAT_PAIR = MOVE + CELLS_AND_LINES;

    /** By the threat that it takes away, and its offset from the opponent's last move. */
    public static final int ANSWER = THREAT_PAIR + Threat.COUNT * Threat.COUNT;

    /** By the threat that it makes, and its offset from the player's own last move. */
    public static final int SEQUEL = ANSWER + Threat.COUNT * OFFSETS;

    public static final int BLOCK = SEQUEL + Threat.COUNT * OFFSETS;

    /** All the weights of a player to move. */
    public static final int SIZE = BLOCK * Stance.values().length;

    private Features() {}

    public static int block(Stance stance) {
        return stance.ordinal() * BLOCK;
    }

    /**
     * Sums up the threats that a player could make next, since a second is not worth what the first is.
     *
     * <pre>
     *   bits   5-4           3             2              1                 0
     *          open threes   a bare four   a four-build   a double three    a four-three or better
     * </pre>
     */
    public static int holding(PatternBoard board, Player player) {
        return Math.min(1, board.count(player, Threat.FOUR_THREE) + board.count(player, Threat.DOUBLE_FOUR))
                | (Math.min(1, board.count(player, Threat.DOUBLE_THREE)) << 1)
                | (Math.min(1, board.count(player, Threat.FOUR_BUILD)) << 2)
                | (Math.min(1, board.count(player, Threat.FOUR)) << 3)
                | (Math.min(2, (board.count(player, Threat.THREE) + 3) / 4) << 4);
    }

    /** Numbers the steps from one cell to another, up to symmetry. Beyond four cells away all are 0. */
    public static int offset(int columns, int rows) {
        int far = Math.max(Math.abs(columns), Math.abs(rows));
        return far > 4 ? 0 : far * (far + 1) / 2 + Math.min(Math.abs(columns), Math.abs(rows));
    }
}
