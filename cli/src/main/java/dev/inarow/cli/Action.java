package dev.inarow.cli;

/** A command whose options have been parsed. */
interface Action {
    /** Returns the exit status. Wrong usage is an {@link IllegalArgumentException}. */
    int run();

    /** Returns whether running would only wait for somebody to type, in which case help is shown instead. */
    default boolean lacksInput() {
        return false;
    }
}
