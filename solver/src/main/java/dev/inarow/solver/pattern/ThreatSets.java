package dev.inarow.solver.pattern;

/**
 * For one player, a bit set of the cells that make each {@link Threat}. The set for no threat starts
 * empty and is flipped like the others, so it holds the cells that make any.
 */
final class ThreatSets {
    private final int words;
    private final long[] bits;
    private final int[] counts = new int[Threat.COUNT];

    ThreatSets(int cells) {
        words = cells / Long.SIZE + 1;
        bits = new long[Threat.COUNT * words];
    }

    int count(Threat threat) {
        return counts[threat.ordinal()];
    }

    long any(int word) {
        return bits[word];
    }

    int next(Threat threat, int after) {
        if (count(threat) == 0) {
            return PatternBoard.NONE;
        }
        int first = threat.ordinal() * words;
        int word = after / Long.SIZE;
        long rest = bits[first + word] & (-2L << after);
        while (rest == 0) {
            if (++word == words) {
                return PatternBoard.NONE;
            }
            rest = bits[first + word];
        }
        return word * Long.SIZE + Long.numberOfTrailingZeros(rest);
    }

    /** Follows a change of a cell's {@linkplain Crossings reading}. */
    void refile(int cell, int oldReading, int newReading) {
        int from = oldReading & Crossings.THREAT_MASK;
        int to = newReading & Crossings.THREAT_MASK;
        if (from != to) {
            bits[from * words + (cell >>> 6)] ^= 1L << cell;
            bits[to * words + (cell >>> 6)] ^= 1L << cell;
            counts[from]--;
            counts[to]++;
        }
    }
}
