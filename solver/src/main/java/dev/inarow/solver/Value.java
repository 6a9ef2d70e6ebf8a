package dev.inarow.solver;

/** What perfect play gives a player. */
public enum Value {
    /** The player can force a win. */
    WIN,
    /** Neither player can force a win. */
    DRAW,
    /** The opponent can force a win. */
    LOSS,
    /** The search was stopped before it had a proof. */
    UNKNOWN;

    static Value ofMargin(int margin) {
        return margin > 0 ? WIN : margin < 0 ? LOSS : DRAW;
    }

    /** Returns the same outcome as the other player sees it. */
    public Value forOpponent() {
        return this == WIN ? LOSS : this == LOSS ? WIN : this;
    }
}
