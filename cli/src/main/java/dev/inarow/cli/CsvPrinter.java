package dev.inarow.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.inarow.app.output.Csv;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Prints rows of CSV, with a header wherever their columns change. */
final class CsvPrinter {
    private static final int MAX_WAITING = 1000;

    private final Console console;
    private @Nullable List<String> header;
    private List<String> lastColumns = List.of();
    /** Errors that came before any row showed what the last columns are. */
    private final List<Runnable> waiting = new ArrayList<>();

    CsvPrinter(Console console) {
        this.console = console;
    }

    /**
     * Prints rows under the input's own columns.
     *
     * @param last the columns that depend on the rules, or null for one row of an error, which has no rules
     */
    void print(Csv csv, List<String> own, @Nullable List<String> last, byte[] rows) {
        if (last != null) {
            if (!last.equals(lastColumns)) {
                lastColumns = last;
                header = null;
            }
            finish();
            printUnder(csv, own, rows);
            return;
        }
        String row = new String(rows, 0, rows.length - 1, UTF_8);
        waiting.add(() -> printUnder(csv, own, (row + ",".repeat(lastColumns.size()) + "\n").getBytes(UTF_8)));
        if (header != null || waiting.size() == MAX_WAITING) {
            finish();
        }
    }

    void finish() {
        for (Runnable error : waiting) {
            error.run();
        }
        waiting.clear();
    }

    private void printUnder(Csv csv, List<String> own, byte[] rows) {
        if (!own.equals(header)) {
            header = own;
            console.print(csv.header(own, lastColumns));
        }
        console.print(rows);
    }
}
