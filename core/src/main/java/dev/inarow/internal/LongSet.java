package dev.inarow.internal;

import java.util.Arrays;

/** A set of non-zero longs, without boxing, that is cheap to clear while it is small. */
final class LongSet {
    private static final int SMALL = 128;
    private static final long[] NONE = {};

    /** Most sets stay empty. */
    private long[] slots = NONE;

    private int size;

    int size() {
        return size;
    }

    boolean contains(long value) {
        return size > 0 && slots[find(value)] == value;
    }

    /** The value must not be in the set yet. */
    void add(long value) {
        if (slots.length == 0) {
            slots = new long[SMALL];
        }
        slots[find(value)] = value;
        if (++size * 2 > slots.length) {
            long[] old = slots;
            slots = new long[old.length * 2];
            for (long kept : old) {
                if (kept != 0) {
                    slots[find(kept)] = kept;
                }
            }
        }
    }

    void clear() {
        if (slots.length > SMALL) {
            slots = NONE;
        } else if (size > 0) {
            Arrays.fill(slots, 0);
        }
        size = 0;
    }

    private int find(long value) {
        int mask = slots.length - 1;
        int slot = (int) ((value * 0x9e3779b97f4a7c15L) >>> 40) & mask;
        while (slots[slot] != 0 && slots[slot] != value) {
            slot = (slot + 1) & mask;
        }
        return slot;
    }
}
