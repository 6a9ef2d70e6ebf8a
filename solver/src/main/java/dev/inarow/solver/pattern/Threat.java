package dev.inarow.solver.pattern;

/** What a stone's four {@linkplain Shape shapes} come to together, weakest first. Fouls are not considered. */
public enum Threat {
    NONE,
    /** An open two or a closed three. */
    BUILD,
    /** Two of those. */
    DOUBLE_BUILD,
    /** An open three. */
    THREE,
    DOUBLE_THREE,
    /** A four, and nothing on the other lines. */
    FOUR,
    /** A four with an open two or a closed three. */
    FOUR_BUILD,
    /** A four with an open three. */
    FOUR_THREE,
    /** An open four, or two fours. */
    DOUBLE_FOUR,
    FIVE;

    private static final Threat[] ALL = values();
    public static final int COUNT = ALL.length;

    static Threat of(int ordinal) {
        return ALL[ordinal];
    }

    public boolean isAtLeast(Threat other) {
        return ordinal() >= other.ordinal();
    }
}
