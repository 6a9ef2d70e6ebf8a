package dev.inarow.formats;

/**
 * A guess that a reader made.
 *
 * @param option the command-line option that settles it, without dashes; {@link BoardReader} has a method for each
 * @param value what was taken for that option
 * @param message the guess in words, which may change between releases
 */
public record Assumption(String option, String value, String message) {}
