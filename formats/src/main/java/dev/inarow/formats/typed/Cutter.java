package dev.inarow.formats.typed;

import dev.inarow.formats.Assumption;
import dev.inarow.formats.input.Settings;
import dev.inarow.formats.input.Size;
import dev.inarow.internal.Limits;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Step 4 for typed boards: offers each way to cut the rows into cells, the most natural first. */
final class Cutter {
    private static final Assumption PADDED =
            new Assumption("empty", " ", "short rows are taken to have lost their trailing spaces");

    private final List<TextRow> rows;
    private final Settings settings;

    /** The rows that are neither blank nor all frame characters. */
    private final List<String> content;

    private Cutter(List<TextRow> rows, Settings settings) {
        this.rows = rows;
        this.settings = settings;
        List<String> texts =
                rows.stream().map(TextRow::text).filter(text -> !text.isBlank()).toList();
        List<String> plain =
                texts.stream().filter(text -> !Lookalikes.isDecoration(text)).toList();
        List<String> piped = texts.stream()
                .filter(text -> text.contains("|") && !text.contains("--") && !text.contains("+"))
                .toList();
        content = !plain.isEmpty() ? plain : !piped.isEmpty() ? piped : texts;
    }

    static List<Sheet> sheets(List<TextRow> rows, Settings settings) {
        Cutter cutter = new Cutter(rows, settings);
        return cutter.content.isEmpty()
                        && rows.stream().noneMatch(row -> row.text().length() > 1)
                ? List.of()
                : cutter.sheets();
    }

    private List<Sheet> sheets() {
        if (mostHave('|')) {
            return piped();
        }
        if (!content.isEmpty() && !Glyphs.boxes(content.get(0)).isEmpty()) {
            return cut(Glyphs::boxes, false);
        }
        List<Sheet> sheets = new ArrayList<>();
        for (char separator : new char[] {'\t', ';', ',', '&'}) {
            if (mostHave(separator)) {
                for (Sheet sheet : cut(text -> Glyphs.fields(text, separator), separator == '\t')) {
                    sheets.addAll(withoutEmptyMargins(sheet, separator == '\t'));
                }
                break;
            }
        }
        if (content.stream().anyMatch(text -> text.strip().contains(" "))) {
            sheets.addAll(cut(Glyphs::words, false));
        }
        if (!sheets.isEmpty() && sheets.get(0).isRectangle() && (mostHave(',') || mostHave(';'))) {
            // Cut into characters, the commas themselves would pass for empty cells.
            return sheets;
        }
        boolean marked = content.stream()
                .anyMatch(text -> Symbols.hasMarkedBlank(Glyphs.characters(text.replace(" ", "")), settings));
        if (!marked) {
            sheets.addAll(spaceIsEmpty());
        }
        if (marked || sheets.isEmpty()) {
            sheets.addAll(cut(text -> Glyphs.characters(text.replace(" ", "").strip()), false));
        }
        return sheets;
    }

    private boolean mostHave(char separator) {
        return 2 * content.stream().filter(text -> text.indexOf(separator) >= 0).count() > content.size();
    }

    /** Cuts the rows one way. A line of frame characters is a row only if it could be one of empty cells. */
    private List<Sheet> cut(Function<String, List<String>> splitter, boolean keepBlank) {
        Map<String, List<String>> split = new HashMap<>();
        Set<String> symbols = new HashSet<>();
        long cells = 0;
        boolean gaps = false;
        for (String text : content) {
            List<String> row = split.computeIfAbsent(
                    text,
                    unused -> splitter.apply(text).stream().map(Glyphs::bare).toList());
            cells += row.size();
            gaps |= row.size() > 2
                    && text.strip().length() > 2
                    && splitter.apply(text.strip().replaceAll("^\\||\\|$", "")).stream()
                            .anyMatch(String::isBlank);
            if (cells > 3L * Limits.MAX_SIDE * Limits.MAX_SIDE) {
                throw Glyphs.tooManyCells();
            }
            row.stream().limit(symbols.size() < 10 ? row.size() : 0).forEach(symbols::add);
        }
        int width = content.isEmpty() ? -1 : splitter.apply(content.get(0)).size();
        boolean full = !gaps
                && !Symbols.hasMarkedBlank(symbols, settings)
                && symbols.stream().filter(symbol -> !symbol.isEmpty()).count() <= 2;
        List<Sheet> sheets = new ArrayList<>();
        for (boolean doubtful : full ? new boolean[] {true, false} : new boolean[] {false}) {
            List<List<String>> kept = new ArrayList<>();
            List<Long> lines = new ArrayList<>();
            for (TextRow row : rows) {
                List<String> own = split.get(row.text());
                List<String> cut = own != null
                        ? own
                        : splitter.apply(row.text()).stream().map(Glyphs::bare).toList();
                boolean empties = cut.size() == width
                        && cut.stream()
                                .allMatch(cell -> cell.isEmpty()
                                        || symbols.contains(cell)
                                        || (doubtful && cell.length() == 1 && "-_+".contains(cell))
                                        || (cell.equals("_") && row.text().contains("|")));
                if (own != null || (row.text().isBlank() ? keepBlank : empties)) {
                    kept.add(cut);
                    lines.add(row.line());
                }
            }
            if (sheets.isEmpty() || sheets.get(0).height() != kept.size()) {
                sheets.add(new Sheet(kept, lines, List.of()));
            }
        }
        return sheets;
    }

    /** Pipes may part the cells, frame them, or both; and an outer column of empty cells looks like a frame's margin. */
    private List<Sheet> piped() {
        if (content.stream().allMatch(Cutter::hasOneField)
                && content.stream()
                        .anyMatch(
                                text -> Glyphs.characters(text.replace('|', ' ').strip())
                                                .size()
                                        > 2)) {
            return sheets(unframed(), settings);
        }
        boolean flush = content.stream().allMatch(text -> text.startsWith("|"));
        int indent = content.get(0).indexOf('|');
        boolean ruledFurther = rows.stream()
                .anyMatch(row -> Lookalikes.isDecoration(row.text())
                        && row.text().length() - row.text().stripLeading().length() < indent);
        List<Sheet> sheets = new ArrayList<>();
        for (Sheet sheet : cut(text -> Glyphs.fields(text, '|'), false)) {
            boolean margins = isEmptyColumn(sheet, 0) && isEmptyColumn(sheet, sheet.width() - 1);
            if (margins && sheet.width() > 3 && (flush || !ruledFurther)) {
                sheets.add(columns(sheet, 1, 1));
            } else {
                sheets.addAll(withoutEmptyMargins(sheet, false));
            }
        }
        return sheets;
    }

    /** Returns whether a row's pipes only frame it, on the left or on both sides. */
    private static boolean hasOneField(String text) {
        List<String> fields = Glyphs.fields(text, '|');
        return fields.get(0).isBlank()
                && (fields.size() == 2 || (fields.size() == 3 && fields.get(2).isBlank()));
    }

    private List<TextRow> unframed() {
        List<TextRow> inner = new ArrayList<>();
        for (TextRow row : rows) {
            if (row.text().contains("|") && !row.text().contains("+")) {
                inner.add(row.with(Glyphs.fields(row.text(), '|').get(1)));
            } else if (!row.text().isBlank() && !Lookalikes.isDecoration(row.text())) {
                inner.add(row.with(row.text().replace('|', ' ')));
            }
        }
        return inner;
    }

    /** A separator at the start or end of every row makes a column that may not be one. */
    private List<Sheet> withoutEmptyMargins(Sheet cut, boolean padShortRows) {
        boolean marked = Symbols.hasMarkedBlank(cut.cells(), settings);
        Sheet sheet = padShortRows && !marked && !cut.isRectangle() ? padded(cut, widest(cut)) : cut;
        int left = isEmptyColumn(sheet, 0) ? 1 : 0;
        int right = isEmptyColumn(sheet, sheet.width() - 1) ? 1 : 0;
        if (marked || left + right == 0) {
            Sheet trimmed = columns(sheet, left, right);
            // A spreadsheet pads every row to its widest, and writes its empty rows too.
            while (marked && isEmptyColumn(trimmed, trimmed.width() - 1)) {
                trimmed = columns(trimmed, 0, 1);
            }
            return List.of(
                    marked && trimmed.isRectangle()
                            ? Sheet.of(trimmed.rows().stream()
                                    .filter(row -> !row.stream().allMatch(String::isEmpty))
                                    .toList())
                            : trimmed);
        }
        return List.of(sheet, columns(sheet, left, right), columns(sheet, 0, right), columns(sheet, left, 0));
    }

    private static boolean isEmptyColumn(Sheet sheet, int column) {
        return sheet.isRectangle()
                && sheet.width() > 2
                && sheet.rows().stream().allMatch(row -> row.get(column).isEmpty());
    }

    private static Sheet columns(Sheet sheet, int dropLeft, int dropRight) {
        return sheet.withRows(sheet.rows().stream()
                .map(row -> row.subList(dropLeft, row.size() - dropRight))
                .toList());
    }

    /** Where spaces are cells, a piece's column is its place in the line, which may be indented or spaced out. */
    private List<Sheet> spaceIsEmpty() {
        List<Sheet> sheets = new ArrayList<>();
        for (Sheet sheet : cut(Glyphs::characters, true)) {
            int indent = Integer.MAX_VALUE;
            int stride = 0;
            for (List<String> row : sheet.rows()) {
                for (int x = 0; x < row.size(); x++) {
                    if (!row.get(x).isEmpty()) {
                        stride = indent == Integer.MAX_VALUE ? 0 : gcd(stride, Math.abs(x - indent));
                        indent = Math.min(indent, x);
                    }
                }
            }
            indent = indent == Integer.MAX_VALUE ? 0 : indent;
            if (stride > 1 && stride <= 4 && widest(sheet) > 4) {
                addPadded(sheets, every(sheet, indent % stride, stride));
            }
            addPadded(sheets, sheet);
            if (stride != 1 && stride % 2 == 0) {
                addPadded(sheets, every(sheet, indent % 2, 2));
            }
            for (int skip = 1; skip <= Math.min(indent, 16); skip++) {
                addPadded(sheets, every(sheet, skip, 1));
            }
        }
        return sheets;
    }

    private static int gcd(int a, int b) {
        return b == 0 ? a : gcd(b, a % b);
    }

    private static Sheet every(Sheet sheet, int from, int stride) {
        return sheet.withRows(sheet.rows().stream()
                .map(row -> IntStream.iterate(from, x -> x < row.size(), x -> x + stride)
                        .mapToObj(row::get)
                        .toList())
                .toList());
    }

    private void addPadded(List<Sheet> sheets, Sheet sheet) {
        int widest = widest(sheet);
        if (widest > Limits.MAX_SIDE) {
            sheets.add(sheet);
            return;
        }
        sheets.add(padded(sheet, widest));
        // Every row may have lost spaces, if the last columns are empty.
        Size expected = settings.expectedSize();
        int wider = expected != null ? expected.width() : sheet.height() == 6 ? 7 : sheet.height() == 3 ? 3 : 0;
        if (wider > widest && (expected != null || !sheet.isRectangle())) {
            sheets.add(padded(sheet, wider));
        }
    }

    private static int widest(Sheet sheet) {
        return sheet.rows().stream().mapToInt(List::size).max().orElse(0);
    }

    private static Sheet padded(Sheet sheet, int width) {
        if ((sheet.isRectangle() && sheet.width() == width) || width > Limits.MAX_SIDE) {
            return sheet;
        }
        List<List<String>> rows = new ArrayList<>();
        for (List<String> row : sheet.rows()) {
            List<String> longer = new ArrayList<>(row);
            longer.addAll(Collections.nCopies(width - row.size(), ""));
            rows.add(longer);
        }
        return sheet.withRows(rows).withAssumed(PADDED);
    }
}
