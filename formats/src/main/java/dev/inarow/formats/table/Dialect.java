package dev.inarow.formats.table;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import dev.inarow.formats.FormatException;
import dev.inarow.formats.typed.Glyphs;
import java.io.IOException;
import java.util.Iterator;
import java.util.List;

/** How a table's rows are cut into fields. A space as separator stands for any run of blanks. */
record Dialect(char separator) {
    private static final char[] SEPARATORS = {'\t', ';', ',', '|', ' '};
    private static final int MAX_FIELDS = 16_000;
    private static final int LINES_TO_TELL = 30;

    /** Picks the first separator that cuts most lines into enough fields for a board, or else into any. */
    static Dialect of(List<String> lines) {
        List<String> last = lines.subList(Math.max(0, lines.size() - LINES_TO_TELL), lines.size());
        for (int needed : new int[] {8, 1}) {
            for (char separator : SEPARATORS) {
                if (2
                                * last.stream()
                                        .filter(line -> count(line.strip(), separator) >= needed)
                                        .count()
                        >= Math.max(1, last.size())) {
                    return new Dialect(separator);
                }
            }
        }
        return new Dialect(',');
    }

    /** Counts the separators outside quotes and brackets. */
    private static int count(String line, char separator) {
        int count = 0;
        boolean quoted = false;
        int depth = 0;
        for (int i = 0; i < line.length(); i++) {
            char c = line.charAt(i);
            quoted ^= c == '"';
            depth += quoted ? 0 : c == '[' ? 1 : c == ']' ? -1 : 0;
            count += !quoted && depth <= 0 && c == separator ? 1 : 0;
        }
        return count;
    }

    List<String> fields(String row) {
        if (row.length() > MAX_FIELDS && row.chars().filter(c -> c == separator).count() > MAX_FIELDS) {
            throw new FormatException("the row has more fields than the limit of 16,000");
        }
        if (separator == ' ' && !row.contains("\"")) {
            return Glyphs.words(row);
        }
        boolean padded = separator > ' ' && (row.contains(" \"") || row.contains("\" "));
        try (CsvReader<CsvRecord> reader = CsvReader.builder()
                .fieldSeparator(separator)
                .trimWhitespacesAroundQuotes(padded)
                .ofCsvRecord(row)) {
            Iterator<CsvRecord> records = reader.iterator();
            return records.hasNext() ? records.next().getFields() : List.of();
        } catch (IOException | CsvParseException broken) {
            throw new FormatException("the row is not valid CSV: check its quotes");
        }
    }

    /** Returns whether a line ends inside a quoted field, which then goes on in the next. */
    boolean isOpen(String text) {
        boolean open = false;
        boolean fieldStart = true;
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c == '"' && (open || fieldStart)) {
                open = !open;
                // A doubled quote closes and opens again.
                fieldStart = true;
            } else if (!open && c != ' ') {
                fieldStart = c == separator;
            }
        }
        return open;
    }

    /** Returns a field as a cell: ARFF and Python put single quotes around values. */
    static String cell(String field) {
        String text = field.strip();
        return text.length() > 1 && text.startsWith("'") && text.endsWith("'")
                ? text.substring(1, text.length() - 1)
                : text;
    }
}
