package dev.inarow.cli;

import dev.inarow.formats.input.Words;
import picocli.CommandLine.Option;

/** The {@code --output} option. */
final class OutputOption {
    enum Kind {
        TEXT,
        JSONL,
        CSV
    }

    @Option(names = "--output", paramLabel = "KIND", description = "text (the default), jsonl or csv.")
    String output = "text";

    Kind kind() {
        return Words.parse("output", output, Kind.values());
    }
}
