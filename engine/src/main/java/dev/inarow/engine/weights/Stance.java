package dev.inarow.engine.weights;

/** What the player to move faces, short of a four. The same shapes are worth different amounts in each stance. */
public enum Stance {
    /** No win in two moves. */
    FREE,
    /** A cell on which the opponent makes a four and an open three at once. */
    FACING_FOUR_THREE,
    /** An open three, or a cell on which the opponent makes two fours. */
    FACING_THREE
}
