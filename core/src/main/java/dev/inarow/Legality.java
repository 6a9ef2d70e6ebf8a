package dev.inarow;

/** Whether alternating play can produce a board, or a game's moves follow the rules. */
public enum Legality {
    /** Proved possible. */
    LEGAL,
    /** Proved impossible: {@link Verdict#problems()} says why. */
    ILLEGAL,
    /** Neither was proved within the search budget. */
    UNDECIDED,
    /** The check was switched off. */
    UNCHECKED
}
