package dev.inarow.formats.table;

import dev.inarow.formats.FormatException;
import dev.inarow.formats.input.RawLine;
import dev.inarow.formats.input.Tokens;
import dev.inarow.formats.typed.Lookalikes;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * The first rows of a table, cut into fields, and what stands above them.
 *
 * @param header the columns' names, or none
 * @param rows the rows with the usual number of fields
 * @param preamble how many lines come before the first row of data
 */
record Sample(Dialect dialect, List<String> header, List<List<String>> rows, int preamble) {
    private static final Pattern ATTRIBUTE =
            Pattern.compile("(?i)\\s*@attribute\\s+(?:'([^']*)'|\"([^\"]*)\"|([^\\s{]+)).*");

    static Sample of(List<RawLine> head) {
        List<String> lines = new ArrayList<>(head.stream().map(RawLine::text).toList());
        int start = 1
                + IntStream.range(0, lines.size())
                        .filter(i -> lines.get(i).strip().regionMatches(true, 0, "@data", 0, 5))
                        .findFirst()
                        .orElse(-1);
        Dialect dialect = Dialect.of(lines.subList(start, lines.size()).stream()
                .filter(line -> !isRemark(line))
                .toList());
        joinQuoted(lines, dialect);
        List<List<String>> all = new ArrayList<>();
        Map<Integer, Integer> widths = new LinkedHashMap<>();
        for (String line : lines) {
            List<String> fields = all.size() < start || isRemark(line) ? List.of() : fieldsOrNone(dialect, line);
            all.add(fields);
            // Weighted, so that one row outvotes the title above it.
            widths.merge(fields.size(), Math.min(fields.size(), 3), Integer::sum);
        }
        int width = widths.entrySet().stream()
                .max(Map.Entry.<Integer, Integer>comparingByValue().thenComparing(Map.Entry.comparingByKey()))
                .map(Map.Entry::getKey)
                .orElse(0);
        List<String> header = new ArrayList<>();
        for (String line : lines.subList(0, start)) {
            Matcher attribute = ATTRIBUTE.matcher(line);
            if (attribute.matches()) {
                header.add(IntStream.rangeClosed(1, 3)
                        .mapToObj(attribute::group)
                        .filter(Objects::nonNull)
                        .findFirst()
                        .orElseThrow());
            }
        }
        int preamble = start;
        for (; start == 0 && preamble < all.size() && !isData(all.get(preamble), width); preamble++) {
            // numpy writes its header as a comment.
            List<String> fields = lines.get(preamble).startsWith("#")
                    ? fieldsOrNone(dialect, lines.get(preamble).replaceFirst("^# ", ""))
                    : all.get(preamble);
            if (isHeader(fields, width)) {
                header = new ArrayList<>(fields);
            }
        }
        if (header.size() == width - 1 && !header.isEmpty()) {
            // R writes no name for its column of row names.
            header.add(0, "");
        }
        List<List<String>> rows = all.subList(preamble, all.size()).stream()
                .filter(fields -> fields.size() == width && !fields.stream().allMatch(String::isBlank))
                .map(fields -> fields.stream().map(Dialect::cell).toList())
                .toList();
        return new Sample(dialect, header.size() == width ? List.copyOf(header) : List.of(), rows, preamble);
    }

    /** Moves the later lines of a quoted field up to its first, and leaves them blank. */
    private static void joinQuoted(List<String> lines, Dialect dialect) {
        for (int i = 0; i < lines.size(); i++) {
            int last = Math.min(lines.size() - 1, i + TableReader.MAX_FIELD_LINES);
            for (int end = i + 1; end <= last && dialect.isOpen(lines.get(i)); end++) {
                String joined = String.join("\n", lines.subList(i, end + 1));
                if (!dialect.isOpen(joined)) {
                    Collections.fill(lines.subList(i, end + 1), "");
                    lines.set(i, joined);
                }
            }
        }
    }

    static boolean isRemark(String line) {
        return line.isBlank() || line.startsWith("%") || line.startsWith("# ") || line.startsWith("```");
    }

    private static List<String> fieldsOrNone(Dialect dialect, String line) {
        try {
            return dialect.fields(line);
        } catch (FormatException broken) {
            // The row itself will report this, when its turn comes.
            return List.of();
        }
    }

    /** Names are mostly different from each other, where cells are mostly the same three. */
    private static boolean isHeader(List<String> fields, int width) {
        if (fields.size() != width && fields.size() != width - 1) {
            return false;
        }
        if (fields.stream().anyMatch(WholeColumn::isName)) {
            return true;
        }
        return fields.size() > 3
                && 3 * fields.stream().map(Tokens::key).distinct().count() > 2L * fields.size();
    }

    /** Even a broken row of data has symbols for fields, where a title has words. */
    private static boolean isData(List<String> fields, int width) {
        List<String> filled = fields.stream()
                .map(Dialect::cell)
                .filter(field -> !field.isEmpty())
                .toList();
        if (filled.isEmpty() || isHeader(fields, width)) {
            return false;
        }
        long symbols = filled.stream()
                .filter(field -> Tokens.name(field).length() <= 2)
                .count();
        return (fields.size() == width
                        && (filled.size() > 3 || width < 9)
                        && (width >= 9 || !Lookalikes.isProse(filled.get(0)) || filled.size() > 1))
                || (2 * symbols > filled.size() && filled.size() > 1)
                || (fields.size() == width && symbols > 0 && !Lookalikes.isProse(filled.get(0)));
    }

    boolean hasWidth(String row) {
        return fieldsOrNone(dialect, row).size() == width();
    }

    int width() {
        return rows.isEmpty() ? 0 : rows.get(0).size();
    }

    List<String> column(int column) {
        return rows.stream().map(row -> row.get(column)).toList();
    }

    String name(int column) {
        return header.isEmpty() ? "column" + (column + 1) : header.get(column);
    }
}
