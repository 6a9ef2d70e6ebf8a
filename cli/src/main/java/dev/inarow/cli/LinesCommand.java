package dev.inarow.cli;

import dev.inarow.Cell;
import dev.inarow.Rules;
import dev.inarow.Window;
import dev.inarow.formats.Assumption;
import dev.inarow.formats.input.RulesChoice;
import dev.inarow.formats.input.Words;
import dev.inarow.report.Csv;
import dev.inarow.report.Fields;
import dev.inarow.report.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** {@code inarow lines}. */
final class LinesCommand implements Action {

    @Override
    public Usage usage() {
        return new Usage("List every window of k cells that wins, with its bit mask.")
                .rules()
                .output()
                .examples("lines --game tictactoe", "lines --size 9x7 --k 5 --output csv");
    }

    @Override
    public int run(Given given, Console console) {
        List<Assumption> assumed = new ArrayList<>();
        List<Window> windows = RulesChoice.orElse(
                        Rules.ticTacToe(), "with no game given, it is tic-tac-toe", given.settings(), assumed)
                .windows();
        Output kind = given.output();
        if (kind == Output.CSV) {
            console.print(Csv.row(List.of("cells", "direction", "mask")));
        }
        for (Window window : windows) {
            String mask = Words.hex(window.mask());
            console.print(
                    switch (kind) {
                        case JSONL ->
                            Json.line(
                                    Fields.of("cells", window.cells(), "direction", window.direction(), "mask", mask));
                        case CSV -> Csv.row(List.of(window.cells(), window.direction(), mask));
                        case TEXT ->
                            String.format(
                                    Locale.ROOT,
                                    "%s  %-10s  %s\n",
                                    window.cells().stream().map(Cell::toString).collect(Collectors.joining(" ")),
                                    Words.of(window.direction()),
                                    mask);
                    });
        }
        console.flush();
        console.tell(assumed);
        return 0;
    }
}
