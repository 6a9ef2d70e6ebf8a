package dev.inarow.internal;

import dev.inarow.Cell;
import dev.inarow.Legality;
import dev.inarow.Player;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Proves a gravity board that fits a {@code long} reachable, by taking top discs off in turn. Counting discs is not
 * enough: a lone stack of X, X, O, O has the right counts and no order. One instance serves one thread, and allocates
 * nothing once its memory of dead ends has grown.
 */
public final class Unstacker {
    /** More than 7x6 has states: each of 7 columns has one of 7 heights. */
    private static final int MAX_DEAD_ENDS = 1_000_000;

    /** For each binary digit of a row's number, from the lowest, the rows of one column in which it is 1. */
    private static final long[] ROWS_WITH_DIGIT = {
        0xaaaaaaaaaaaaaaaaL, 0xccccccccccccccccL, 0xf0f0f0f0f0f0f0f0L,
        0xff00ff00ff00ff00L, 0xffff0000ffff0000L, 0xffffffff00000000L
    };

    private final int stride;
    private final long bottom;
    private final long cells;
    private final long[] rowsWithDigit = new long[ROWS_WITH_DIGIT.length];
    private final LongPredicate hasLine;
    private final LongSet deadEnds = new LongSet();

    /** The discs' bits in the order played, as the last successful search found them. */
    private final byte[] order = new byte[Long.SIZE];

    private int discs;

    /** The board must fit a {@code long}, and every run of k or more must win: {@code hasLine} tests for one. */
    public Unstacker(int width, int height, LongPredicate hasLine) {
        this.hasLine = hasLine;
        stride = height + 1;
        long firstRow = 0;
        for (int column = 0; column < width; column++) {
            firstRow |= 1L << (column * stride);
        }
        bottom = firstRow;
        cells = bottom * ((1L << height) - 1);
        for (int digit = 0; digit < rowsWithDigit.length; digit++) {
            rowsWithDigit[digit] = bottom * (ROWS_WITH_DIGIT[digit] & ((1L << height) - 1));
        }
    }

    /** Decides a whole board: floating discs, counts, lines and stacks. With no first player, either may have begun. */
    public Legality check(long x, long o, @Nullable Player first) {
        int lead = Long.bitCount(x) - Long.bitCount(o);
        long all = x | o;
        if (((all + bottom) & all) != 0 || lead < (first == Player.X ? 0 : -1) || lead > (first == Player.O ? 0 : 1)) {
            return Legality.ILLEGAL;
        }
        boolean either = lead == 0 && first == null;
        long last = (either ? hasLine.test(x) : lead > 0 || (lead == 0 && first == Player.O)) ? x : o;
        Legality likelier = endsWith(last, all ^ last);
        if (likelier == Legality.LEGAL || !either) {
            return likelier;
        }
        Legality otherwise = endsWith(all ^ last, last);
        return otherwise == Legality.ILLEGAL ? likelier : otherwise;
    }

    private Legality endsWith(long lastMover, long other) {
        if (hasLine.test(other)) {
            return Legality.ILLEGAL;
        }
        long lastMoves = 0;
        for (long tops = tops(lastMover | other) & lastMover; tops != 0; tops &= tops - 1) {
            long top = Long.lowestOneBit(tops);
            lastMoves |= hasLine.test(lastMover ^ top) ? 0 : top;
        }
        return search(lastMover, other, lastMoves);
    }

    /** Looks for an order of the stacks that ends on one of {@code lastMoves}. The counts must fit, and none float. */
    public Legality search(long lastMover, long other, long lastMoves) {
        discs = Long.bitCount(lastMover | other);
        if (takeOffAtFirstTry(lastMover, lastMover | other, lastMoves)) {
            return Legality.LEGAL;
        }
        deadEnds.clear();
        if (takeOff(lastMover, lastMover | other, lastMoves, discs)) {
            return Legality.LEGAL;
        }
        return deadEnds.size() < MAX_DEAD_ENDS ? Legality.ILLEGAL : Legality.UNDECIDED;
    }

    /** Returns the game that the last search found. */
    public List<Cell> moves() {
        List<Cell> moves = new ArrayList<>();
        for (int i = 0; i < discs; i++) {
            moves.add(new Cell(order[i] / stride, order[i] % stride));
        }
        return List.copyOf(moves);
    }

    /** Follows only the first choices of {@link #takeOff}, which are enough for nearly every game. */
    private boolean takeOffAtFirstTry(long lastMover, long whole, long lastMoves) {
        long all = whole;
        long mover = lastMover;
        long choices = tops(all) & mover & lastMoves;
        while (choices != 0) {
            long disc = tallest(choices);
            all ^= disc;
            order[Long.bitCount(all)] = (byte) Long.numberOfTrailingZeros(disc);
            mover ^= whole;
            choices = tops(all) & mover;
        }
        return all == 0;
    }

    private boolean takeOff(long mover, long all, long allowed, int left) {
        if (left == 0) {
            return true;
        }
        long choices = tops(all) & mover & allowed;
        // The discs that remain say whose turn it is, so they alone are the key.
        if (choices == 0 || deadEnds.size() >= MAX_DEAD_ENDS || deadEnds.contains(all)) {
            return false;
        }
        while (choices != 0) {
            long disc = tallest(choices);
            if (takeOff(all & ~mover, all ^ disc, -1, left - 1)) {
                order[left - 1] = (byte) Long.numberOfTrailingZeros(disc);
                return true;
            }
            choices ^= disc;
        }
        deadEnds.add(all);
        return false;
    }

    /**
     * Returns the leftmost of the highest discs, since a tall stack left to the end has nothing to alternate with. The
     * row is found digit by digit, which needs no branch that the processor could guess wrongly.
     */
    private long tallest(long choices) {
        long[] rows = rowsWithDigit;
        long high = rows[3] == 0 ? choices : prefer(prefer(prefer(choices, rows[5]), rows[4]), rows[3]);
        return Long.lowestOneBit(prefer(prefer(prefer(high, rows[2]), rows[1]), rows[0]));
    }

    private static long prefer(long choices, long better) {
        return (choices & better) != 0 ? choices & better : choices;
    }

    private long tops(long all) {
        return all & ~(all >>> 1) & cells;
    }
}
