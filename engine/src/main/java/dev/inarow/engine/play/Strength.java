package dev.inarow.engine.play;

/** How well the computer plays. At every strength it takes a win, blocks one, and avoids fouls. */
public enum Strength {
    /** Otherwise picks at random among moves that build or block a line, so it often overlooks a three. */
    EASY,
    /** Looks at each move and its answer, and judges them loosely. */
    MEDIUM,
    /** Looks a few moves ahead. */
    HARD,
    /** Plays perfectly wherever the solver finishes in time, and elsewhere as well as the engine can. */
    PERFECT
}
