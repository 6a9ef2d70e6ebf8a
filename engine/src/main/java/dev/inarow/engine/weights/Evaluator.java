package dev.inarow.engine.weights;

import static dev.inarow.engine.weights.Features.CROSSINGS;
import static dev.inarow.engine.weights.Features.GRADES;
import static dev.inarow.solver.pattern.Crossings.DIRECTIONS;
import static dev.inarow.solver.pattern.PatternBoard.NONE;

import dev.inarow.Player;
import dev.inarow.solver.pattern.ChangeLog;
import dev.inarow.solver.pattern.PatternBoard;
import java.util.function.IntConsumer;

/**
 * Estimates a position for the player to move, as a sum of {@link Features}. The sum over the cells is kept up to date
 * from what each stone changes. It depends on who is to move and on whether they face a threat, so one {@code long}
 * carries four sums, which one addition moves together.
 *
 * <pre>
 *   bits   63-48           47-32     31-16           15-0
 *          O, threatened   O, free   X, threatened   X, free
 * </pre>
 */
public final class Evaluator {
    /** No value is further from 0. */
    public static final int LIMIT = 4000;

    private static final int LANE_BITS = 16;

    /** Lifts every lane above zero, so that none has borrowed from the next. */
    private static final long BIAS = 0x8000_8000_8000_8000L;

    private final PatternBoard board;
    private final Weights weights;

    // By crossing and by grade: what X's is worth in each lane, then O's.
    private final long[] cells = new long[2 * CROSSINGS];
    private final long[] lines = new long[2 * GRADES];

    /** By the number of stones on the board. */
    private final long[] sums;

    public Evaluator(PatternBoard board, Weights weights) {
        this.board = board;
        this.weights = weights;
        sums = new long[board.size()];
        pack(cells, CROSSINGS, Features.OWN_CELL, Features.THEIR_CELL);
        pack(lines, GRADES, Features.OWN_LINE, Features.THEIR_LINE);
    }

    private void pack(long[] packed, int count, int own, int their) {
        for (Player mover : Player.values()) {
            short[] all = weights.of(mover);
            for (Stance stance : new Stance[] {Stance.FREE, Stance.FACING_THREE}) {
                int block = Features.block(stance);
                int shift = shift(mover, stance);
                int ownStart = mover.ordinal() * count;
                for (int i = 0; i < count; i++) {
                    packed[ownStart + i] += (long) all[block + own + i] << shift;
                    packed[count - ownStart + i] += (long) all[block + their + i] << shift;
                }
            }
        }
    }

    private static int shift(Player mover, Stance stance) {
        return LANE_BITS * (2 * mover.ordinal() + (stance == Stance.FREE ? 0 : 1));
    }

    /** Adds up the whole board. */
    public void reset() {
        long sum = BIAS;
        for (int cell = board.nextEmpty(NONE); cell != NONE; cell = board.nextEmpty(cell)) {
            sum += ofCell(board.crossings(cell)) + ofLines(cell);
        }
        sums[board.changes().stones()] = sum;
    }

    /** Takes in the latest stone. The one before must have been taken in too. Taking back needs no call. */
    public void follow() {
        ChangeLog changes = board.changes();
        int first = changes.first();
        long sum = sums[changes.stones() - 1] - ofCell(changes.oldCrossings(first)) - ofLines(changes.cell(first));
        for (int i = first + 1, end = changes.end(); i < end; i++) {
            int cell = changes.cell(i);
            sum += ofCell(board.crossings(cell)) - ofCell(changes.oldCrossings(i));
            sum += ofLine(board.grades(cell, changes.direction(i))) - ofLine(changes.oldGrades(i));
        }
        sums[changes.stones()] = sum;
    }

    public int value(Player mover, Stance stance) {
        int lane = (int) (sums[board.changes().stones()] >>> shift(mover, stance)) & 0xffff;
        int value = lane - 0x8000 + weights.of(mover)[holdings(board, mover, stance)];
        return Math.max(-LIMIT, Math.min(LIMIT, value));
    }

    /** Names each weight of the sum, the slow way, for fitting them. */
    public static void list(PatternBoard board, Player mover, Stance stance, IntConsumer features) {
        int block = Features.block(stance == Stance.FREE ? stance : Stance.FACING_THREE);
        for (int cell = board.nextEmpty(NONE); cell != NONE; cell = board.nextEmpty(cell)) {
            Promise.listCell(board, mover, cell, block, features);
        }
        features.accept(holdings(board, mover, stance));
    }

    private static int holdings(PatternBoard board, Player mover, Stance stance) {
        return Features.block(stance)
                + Features.HOLDING_PAIR
                + Features.holding(board, mover) * Features.HOLDINGS
                + Features.holding(board, mover.opponent());
    }

    private long ofCell(int crossings) {
        return cells[crossings & 0xffff] + cells[CROSSINGS + (crossings >>> 16)];
    }

    private long ofLines(int cell) {
        long sum = 0;
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            sum += ofLine(board.grades(cell, direction));
        }
        return sum;
    }

    private long ofLine(int grades) {
        return lines[grades & 0xff] + lines[GRADES + (grades >>> 8)];
    }
}
