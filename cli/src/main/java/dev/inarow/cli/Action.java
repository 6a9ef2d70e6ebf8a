package dev.inarow.cli;

/** A command. An instance runs once. */
interface Action {
    Usage usage();

    /** Returns the exit status. Wrong usage is an {@link IllegalArgumentException}. */
    int run(Given given, Console console);
}
