package dev.inarow;

/** One of the two sides. {@link Board#name(Player)} gives the name that a board uses for it. */
public enum Player {
    /** The side that begins by custom: X, red, black or 1. In renju, the side that can foul. */
    X,
    /** The other side: O, yellow, white, 2 or -1. */
    O;

    /** Returns the other side. */
    public Player opponent() {
        return this == X ? O : X;
    }
}
