package dev.inarow;

/** A move that loses for black in renju. */
public enum Foul {
    /** Two threes at once, each of which could become a straight four. */
    DOUBLE_THREE,
    /** Two fours at once, even on one line. */
    DOUBLE_FOUR,
    /** Six or more in a row. */
    OVERLINE
}
