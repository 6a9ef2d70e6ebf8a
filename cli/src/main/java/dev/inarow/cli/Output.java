package dev.inarow.cli;

/** The values of {@code --output}. */
enum Output {
    TEXT,
    JSONL,
    CSV
}
