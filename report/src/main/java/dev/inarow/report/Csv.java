package dev.inarow.report;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import dev.inarow.formats.input.Entry;
import dev.inarow.formats.input.Words;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Writes records as CSV: a table's own columns as they were, or else the record's place, and then the answer's. */
public final class Csv {
    private static final List<String> PLACE = List.of("source", "index", "label");

    private final List<String> columns;

    /** Takes the names of the fields to write. */
    public Csv(List<String> columns) {
        this.columns = columns;
    }

    public String header(List<String> own) {
        List<String> names = new ArrayList<>(own.isEmpty() ? PLACE : own);
        for (String column : columns) {
            String name = column;
            while (names.stream().anyMatch(name::equalsIgnoreCase)) {
                name = "inarow_" + name;
            }
            names.add(name);
        }
        return line(names);
    }

    public String row(Entry entry, Map<String, @Nullable Object> record) {
        List<String> cells = new ArrayList<>(entry.fields().get());
        int width = entry.header().size();
        if (width == 0) {
            PLACE.forEach(name -> cells.add(cell(record.get(name))));
        } else if (cells.size() > width) {
            // A row that is too long keeps its surplus in its last column, so that ours still line up.
            List<String> surplus = cells.subList(width - 1, cells.size());
            String joined =
                    surplus.stream().skip(1).allMatch(String::isBlank) ? surplus.get(0) : String.join(",", surplus);
            surplus.clear();
            cells.add(joined);
        }
        cells.addAll(Collections.nCopies(Math.max(0, width - cells.size()), ""));
        columns.forEach(name -> cells.add(cell(record.get(name))));
        return line(cells);
    }

    /** Writes a row that is all ours. */
    public static String row(List<? extends @Nullable Object> values) {
        return line(values.stream().map(Csv::cell).toList());
    }

    /** A leading apostrophe makes a spreadsheet show text that it would otherwise run. A number is safe as it is. */
    private static String cell(@Nullable Object value) {
        String text = Words.printable(flat(value));
        String start = text.stripLeading();
        boolean formula = !start.isEmpty() && "=+-@".indexOf(start.charAt(0)) >= 0 && !text.matches("-\\d+(\\.\\d+)?");
        return formula ? "'" + text : text;
    }

    private static String flat(@Nullable Object wrapped) {
        Object value = Json.plain(wrapped);
        if (value instanceof Collection<?> items) {
            String separator = items.stream().anyMatch(item -> item instanceof Map) ? "; " : " ";
            return items.stream().map(Csv::flat).collect(Collectors.joining(separator));
        }
        return value instanceof Map<?, ?> map ? gist(map) : value == null ? "" : value.toString();
    }

    /** Returns what identifies a problem, a line, a guess, a move or a forbidden point. */
    private static String gist(Map<?, ?> item) {
        if (item.containsKey("code") || item.containsKey("cells")) {
            return flat(item.get(item.containsKey("code") ? "code" : "cells"));
        }
        if (item.containsKey("cell")) {
            return flat(item.get("cell")) + " " + flat(item.get("kind"));
        }
        Object key = item.get(item.containsKey("option") ? "option" : "move");
        return flat(key) + "=" + flat(Json.plain(item.get("score")) != null ? item.get("score") : item.get("value"));
    }

    private static String line(List<String> cells) {
        StringWriter text = new StringWriter();
        try (CsvWriter csv = CsvWriter.builder()
                .lineDelimiter(LineDelimiter.LF)
                .bufferSize(0)
                .build(text)) {
            csv.writeRecord(cells);
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return text.toString();
    }
}
