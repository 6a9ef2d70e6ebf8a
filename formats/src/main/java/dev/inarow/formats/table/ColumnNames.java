package dev.inarow.formats.table;

import dev.inarow.Cell;
import dev.inarow.formats.Layout;
import dev.inarow.formats.input.Layouts;
import dev.inarow.formats.input.Size;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a header says of the order of the cells, which a tool may have sorted or shuffled. */
final class ColumnNames {
    private static final Pattern CORNER =
            Pattern.compile("(t|m|b)(?:op|iddle|ottom)?[-_ ]?(l|m|r)(?:eft|iddle|ight)?(?:[-_ ]?square)?");

    private ColumnNames() {}

    /** Returns the columns as they are, unless names such as {@code pos_7}, {@code c3} or {@code top-left} say otherwise. */
    static List<Integer> inNamedOrder(List<Integer> columns, Sample sample, Size size) {
        List<Cell> cells = cells(columns, sample, size);
        if (!cells.isEmpty() && layout(columns, sample, size) == null) {
            return columns.stream()
                    .sorted(Comparator.comparingInt(
                            column -> index(Layout.ROWS, size, cells.get(columns.indexOf(column)))))
                    .toList();
        }
        String prefix = sample.name(columns.get(0)).strip().replaceFirst("\\d+$", "");
        if (sample.header().isEmpty()
                || !columns.stream()
                        .allMatch(column -> sample.name(column).strip().matches(Pattern.quote(prefix) + "\\d{1,6}"))) {
            return List.copyOf(columns);
        }
        return columns.stream()
                .sorted(Comparator.comparingInt(
                        column -> Integer.parseInt(sample.name(column).strip().substring(prefix.length()))))
                .toList();
    }

    /** Returns the layout that the columns' names spell out, if any. */
    static @Nullable Layout layout(List<Integer> columns, Sample sample, Size size) {
        List<Cell> cells = cells(columns, sample, size);
        return Stream.of(Layout.values())
                .filter(layout -> !cells.isEmpty()
                        && IntStream.range(0, cells.size()).allMatch(i -> index(layout, size, cells.get(i)) == i))
                .findFirst()
                .orElse(null);
    }

    private static int index(Layout layout, Size size, Cell cell) {
        return Layouts.indexOf(layout, size, cell.column(), cell.row());
    }

    /** Returns each column's cell, if together they name the whole board; or else none. */
    private static List<Cell> cells(List<Integer> columns, Sample sample, Size size) {
        Set<Cell> cells = new LinkedHashSet<>();
        for (int column : columns) {
            String name = sample.name(column).strip().toLowerCase(Locale.ROOT);
            Matcher corner = CORNER.matcher(name);
            Cell cell = corner.matches()
                    ? new Cell("lmr".indexOf(corner.group(2)), "bmt".indexOf(corner.group(1)))
                    : name.matches("[a-z][1-9]\\d?") ? Cell.parse(name) : null;
            if (cell == null || cell.column() >= size.width() || cell.row() >= size.height() || !cells.add(cell)) {
                return List.of();
            }
        }
        return List.copyOf(cells);
    }
}
