package dev.inarow.solver.play;

/** How well the computer plays. At every strength it takes a win, blocks one, and avoids fouls. */
public enum Strength {
    /** Otherwise plays at random. */
    EASY,
    /** Plays where the most lines cross, and does not open a win for the opponent. */
    MEDIUM,
    /** Plays perfectly three moves in four. */
    HARD,
    /** Plays perfectly wherever the solver finishes in time. */
    PERFECT
}
