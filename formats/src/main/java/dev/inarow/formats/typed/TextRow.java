package dev.inarow.formats.typed;

import java.util.List;
import java.util.stream.Collectors;

/** A line of a typed board, and its number in the input. */
record TextRow(String text, long line) {
    static String join(List<TextRow> rows) {
        return rows.stream().map(TextRow::text).collect(Collectors.joining("\n"));
    }

    TextRow with(String changed) {
        return new TextRow(changed, line);
    }
}
