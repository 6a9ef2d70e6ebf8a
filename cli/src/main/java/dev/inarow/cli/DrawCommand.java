package dev.inarow.cli;

import dev.inarow.formats.FormatException;
import dev.inarow.formats.Svg;
import dev.inarow.formats.input.Entry;
import dev.inarow.formats.input.Words;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** {@code inarow draw}. */
final class DrawCommand implements Action {
    private long records;
    private @Nullable Entry chosen;

    @Override
    public Usage usage() {
        return new Usage("Write a position as SVG, with its lines, problems and forbidden points marked.")
                .input()
                .value("index", "N", "Which record to draw, from 1, if there are several.")
                .examples("draw --moves 4455667 > game.svg", "draw boards.csv --index 12 > twelfth.svg");
    }

    @Override
    public int run(Given given, Console console) {
        int index = given.number("index", 1);
        given.read(console, entry -> chosen = ++records == index ? entry : chosen, UnaryOperator.identity());
        if (chosen == null || (given.value("index") == null && records > 1)) {
            throw new FormatException("the input has " + Words.count(records, "record")
                    + ", and a picture shows one: choose it with --index, from 1 to " + records);
        }
        console.print(Svg.of(chosen.judge()));
        console.flush();
        console.tell(chosen.assumptions());
        return 0;
    }
}
