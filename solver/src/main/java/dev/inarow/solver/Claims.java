package dev.inarow.solver;

import java.util.concurrent.atomic.AtomicLongArray;

/**
 * Which positions some thread is searching now. A thread puts off a move that another has claimed and tries the next,
 * so they split the work without waiting for each other. Only a hint: a lost or stale claim costs time, not truth.
 */
final class Claims {
    /** For a thread that works alone, and so never asks. */
    static final Claims NONE = new Claims();

    private static final int INDEX_BITS = 12;

    private final AtomicLongArray hashes = new AtomicLongArray(1 << INDEX_BITS);

    boolean isShared() {
        return this != NONE;
    }

    boolean isClaimed(long hash) {
        return hashes.getOpaque(slot(hash)) == hash;
    }

    void claim(long hash) {
        hashes.setOpaque(slot(hash), hash);
    }

    void release(long hash) {
        hashes.setOpaque(slot(hash), 0);
    }

    private static int slot(long hash) {
        return (int) (hash >>> (Long.SIZE - INDEX_BITS));
    }
}
