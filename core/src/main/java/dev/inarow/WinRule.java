package dev.inarow;

/** Which runs win. Later releases may add constants. */
public enum WinRule {
    /** k or more in a row. */
    AT_LEAST_K,
    /** Exactly k in a row: a longer run counts for nothing. */
    EXACTLY_K,
    /** {@link Player#X} (black) needs exactly k and loses by a {@link Foul}; white needs k or more. */
    RENJU
}
