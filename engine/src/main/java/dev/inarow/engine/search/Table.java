package dev.inarow.engine.search;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;

/**
 * Remembers what searches found. An entry is one {@code long}, read and written whole, so threads share the table
 * without locks. Two positions may rarely share an entry, so its move is checked before it is played.
 *
 * <pre>
 *   63      41 40  39 38    37 36    29 28   16 15     0
 *   [  key   ][ age ][ bounds ][ depth ][ move ][ score ]
 * </pre>
 */
final class Table {
    static final long MISS = 0;
    static final int FLOOR = 1;
    static final int CEILING = 2;

    private static final VarHandle SLOT = MethodHandles.arrayElementVarHandle(long[].class);
    private static final int KEY_SHIFT = 41;

    /** Depths are stored in fours. */
    private static final int DEPTH_SHIFT = 2;

    private final long[] slots;
    private int age;

    Table(long bytes) {
        slots = new long[Integer.highestOneBit((int) Math.min(1 << 30, Math.max(1024, bytes / Long.BYTES)))];
    }

    /** Begins a search, whose entries replace those of earlier ones first. */
    void grow() {
        age = (age + 1) & 3;
    }

    long find(long key) {
        int slot = slot(key);
        long first = (long) SLOT.getOpaque(slots, slot);
        long second = (long) SLOT.getOpaque(slots, slot + 1);
        return matches(first, key) ? first : matches(second, key) ? second : MISS;
    }

    /** A bucket's first slot keeps the deepest entry of this search, and its second the latest. */
    void store(long key, int depth, int bounds, int move, int score) {
        int slot = slot(key);
        long first = (long) SLOT.getOpaque(slots, slot);
        boolean kept = !matches(first, key) && ((first >>> 39) & 3) == age && depth(first) > depth;
        long entry = ((key >>> KEY_SHIFT) << KEY_SHIFT)
                | ((long) age << 39)
                | ((long) bounds << 37)
                | ((long) Math.min(255, (depth + 3) >> DEPTH_SHIFT) << 29)
                | ((long) move << 16)
                | (score & 0xffff);
        SLOT.setOpaque(slots, kept ? slot + 1 : slot, entry);
    }

    static int score(long entry) {
        return (short) entry;
    }

    static int move(long entry) {
        return (int) (entry >>> 16) & 0x1fff;
    }

    /** Returns whether an entry with this score answers a search whose window is just below beta. */
    static boolean settles(long entry, int score, int depth, int beta) {
        boolean above = score >= beta;
        return ((entry >>> 37) & (above ? FLOOR : CEILING)) != 0
                && (depth(entry) >= depth || (above ? Score.isWin(score) : Score.isLoss(score)));
    }

    private static int depth(long entry) {
        return ((int) (entry >>> 29) & 0xff) << DEPTH_SHIFT;
    }

    private static boolean matches(long entry, long key) {
        return (entry ^ key) >>> KEY_SHIFT == 0;
    }

    private int slot(long key) {
        return (int) key & (slots.length - 2);
    }
}
