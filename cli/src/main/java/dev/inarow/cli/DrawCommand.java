package dev.inarow.cli;

import dev.inarow.formats.FormatException;
import dev.inarow.formats.Svg;
import dev.inarow.formats.input.Entry;
import dev.inarow.formats.input.Words;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "draw",
        description = "Write a position as SVG, with its lines, problems and forbidden points marked.",
        sortOptions = false,
        abbreviateSynopsis = true,
        footer = {
            "",
            "Examples:",
            "  inarow draw --moves 4455667 > game.svg",
            "  inarow draw boards.csv --index 12 > twelfth.svg"
        })
final class DrawCommand implements Action {
    private final Console console;

    @Mixin
    InputOptions input = new InputOptions();

    @Option(names = "--index", paramLabel = "N", description = "Which record to draw, from 1, if there are several.")
    @Nullable
    Long index;

    private long records;
    private @Nullable Entry chosen;

    DrawCommand(Console console) {
        this.console = console;
    }

    @Override
    public boolean lacksInput() {
        return input.waitsForTyping(console);
    }

    @Override
    public int run() {
        input.read(
                console,
                entry -> chosen = ++records == (index == null ? 1 : index) ? entry : chosen,
                UnaryOperator.identity());
        if (chosen == null || (index == null && records > 1)) {
            throw new FormatException("the input has " + Words.count(records, "record")
                    + ", and a picture shows one: choose it with --index, from 1 to " + records);
        }
        console.print(Svg.of(chosen.judge()));
        console.flush();
        console.tell(chosen.assumptions());
        return 0;
    }
}
