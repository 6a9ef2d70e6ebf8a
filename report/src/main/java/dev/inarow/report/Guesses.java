package dev.inarow.report;

import dev.inarow.formats.Assumption;
import dev.inarow.formats.input.Words;

/** Prints a guess with the option that changes it. */
public final class Guesses {
    private Guesses() {}

    public static String line(Assumption guess, Ink ink) {
        String option = guess.value().equals("custom") ? "game, --k or --gravity" : guess.option();
        return ink.faint("Assumed: " + Words.printable(guess.message()) + " (change with --" + option + ").") + "\n";
    }
}
