package dev.inarow.formats.table;

import dev.inarow.formats.Assumption;
import dev.inarow.formats.FormatException;
import dev.inarow.formats.input.Entry;
import dev.inarow.formats.input.Layouts;
import dev.inarow.formats.input.Lines;
import dev.inarow.formats.input.RawLine;
import dev.inarow.formats.input.Settings;
import dev.inarow.formats.input.Source;
import dev.inarow.formats.input.Tokens;
import dev.inarow.formats.input.Words;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads tables with one board a row: it studies the first rows, then hands on the rest in batches. */
public final class TableReader {
    public static final int SAMPLE_LINES = 250;
    public static final int SAMPLE_BYTES = 1 << 20;

    private static final int BATCH_ROWS = 4096;
    private static final int BATCH_BYTES = 1 << 19;

    /** A quote still open after this many lines is a slip, and spoils only its own row. */
    static final int MAX_FIELD_LINES = 50;

    /** With more lines than this, a block is no picture of one board unless it is as wide. */
    private static final int MAX_GRID_LINES = 26;

    private final Sample sample;
    private final Schema schema;
    private final List<Assumption> assumed = new ArrayList<>();

    private TableReader(Sample sample, Schema schema) {
        this.sample = sample;
        this.schema = schema;
    }

    /** Returns a reader if these lines are a table, and not one board drawn with separators or anything else. */
    public static @Nullable TableReader detect(List<RawLine> head, Settings settings) {
        Sample sample = Sample.of(head);
        Schema schema = schema(sample, settings);
        if (schema == null) {
            return null;
        }
        TableReader reader = new TableReader(sample, schema);
        int lines = sample.rows().size();
        boolean labelled = schema.label() >= 0
                && sample.column(schema.label()).stream()
                        .anyMatch(label -> Tokens.name(label).length() > 2);
        boolean named = sample.header().stream()
                .anyMatch(name -> name.strip().length() > 1 && !name.strip().matches("\\d+"));
        boolean gapped =
                head.subList(sample.preamble(), Math.min(head.size(), sample.preamble() + 2 * MAX_GRID_LINES)).stream()
                        .anyMatch(line -> line.length() == 0);
        if (!(schema instanceof CellSchema cells)) {
            return named
                            || (sample.width() > 1 && labelled)
                            || (lines > MAX_GRID_LINES
                                    && !gapped
                                    && lines != sample.rows().get(0).get(0).length())
                    ? reader
                    : null;
        }
        if (named || (labelled && (sample.dialect().separator() != ' ' || lines > 1))) {
            return reader;
        }
        if (Layouts.isFamiliar(sample.width(), lines, settings)
                || (lines == 1 && schema.label() < 0)
                || !Layouts.isFamiliar(cells.rules.width(), cells.rules.height(), settings)) {
            return null;
        }
        if (lines == sample.width()
                || (sample.width() < MAX_GRID_LINES
                        && (lines <= MAX_GRID_LINES
                                || gapped
                                || sample.dialect().separator() == '|'))) {
            boolean uniform = head.subList(sample.preamble(), head.size()).stream()
                    .allMatch(line -> line.length() == 0 || sample.hasWidth(line.text()));
            if (!uniform
                    || cells.sense() < 1
                    || sample.rows().stream()
                            .anyMatch(row -> cells.columns.stream()
                                            .map(row::get)
                                            .distinct()
                                            .count()
                                    == 1)) {
                return null;
            }
            reader.assumed.add(new Assumption(
                    "format",
                    "table",
                    "each line is taken for a whole board; --format board reads them as one "
                            + Words.size(sample.width(), lines) + " board"));
        }
        return reader;
    }

    /** Returns a reader for input that is known to be a table. */
    public static TableReader of(Lines lines, Settings settings) throws IOException {
        // With nothing left to detect, the first row must be answered before a second is asked for.
        boolean settled = settings.layout() != null && settings.empty() != null;
        int wanted = settled ? 1 : SAMPLE_LINES;
        List<RawLine> head = lines.peek(wanted, SAMPLE_BYTES);
        Sample sample = Sample.of(head);
        Schema schema = schema(sample, settings);
        while (schema == null && head.size() == wanted && wanted < SAMPLE_LINES) {
            head = lines.peek(++wanted, SAMPLE_BYTES);
            sample = Sample.of(head);
            schema = schema(sample, settings);
        }
        if (schema == null) {
            throw new FormatException(
                    sample.rows().isEmpty()
                            ? "the table has no rows"
                            : "cannot find a board among the table's " + Words.count(sample.width(), "column")
                                    + ": give its --size, and name any label with --label");
        }
        return new TableReader(sample, schema);
    }

    private static @Nullable Schema schema(Sample sample, Settings settings) {
        if (sample.rows().isEmpty()) {
            return null;
        }
        CellSchema cells = CellSchema.find(sample, settings);
        return cells != null ? cells : WholeColumn.find(sample, settings);
    }

    public void read(Lines lines, Source source) throws IOException {
        for (int i = 0; i < sample.preamble(); i++) {
            lines.next();
        }
        List<RawLine> first = lines.peek(1, 1);
        Table table = new Table(
                source.name(),
                sample,
                schema,
                first.isEmpty() ? "" : first.get(0).text(),
                assumed);
        for (RawLine row = lines.next(); row != null; row = lines.next()) {
            List<RawLine> rows = new ArrayList<>();
            int bytes = 0;
            while (row != null) {
                if (!isRemark(row)) {
                    rows.add(row.quoted() ? whole(row, lines) : row);
                }
                bytes += row.length();
                row = rows.size() < BATCH_ROWS && bytes < BATCH_BYTES ? lines.nextIfReady() : null;
            }
            emit(table, rows, source);
        }
    }

    private static void emit(Table table, List<RawLine> rows, Source source) {
        int done = 0;
        for (; done < rows.size() && table.needsOrder(); done++) {
            Entry entry = table.entry(rows.get(done), source.records() + 1);
            source.emit(entry);
        }
        if (done < rows.size()) {
            source.emit(
                    table.batch(
                            done == 0 ? rows : new ArrayList<>(rows.subList(done, rows.size())), source.records() + 1),
                    rows.size() - done);
        }
    }

    /** Blank lines, comments, and the rows of bare separators that spreadsheets leave. */
    private boolean isRemark(RawLine row) {
        byte first = row.length() == 0 ? (byte) ' ' : row.bytes()[row.start()];
        if (first != '%'
                && first != '#'
                && first != '`'
                && first > ' '
                && first != sample.dialect().separator()) {
            return false;
        }
        String text = row.text();
        boolean emptyBoard = schema instanceof CellSchema cells
                && cells.symbols().blanks().contains("")
                && cells.columns.size() == sample.width();
        return text.replace(sample.dialect().separator(), ' ').isBlank()
                ? !emptyBoard || text.length() < sample.width() - 1
                : Sample.isRemark(text)
                        && text.chars()
                                        .filter(c -> c == sample.dialect().separator())
                                        .count()
                                < sample.width() - 1;
    }

    /** Joins the lines of a row whose quoted field has line breaks. */
    private RawLine whole(RawLine row, Lines lines) throws IOException {
        String text = row.text();
        List<RawLine> taken = new ArrayList<>();
        while (sample.dialect().isOpen(text)) {
            RawLine more = taken.size() < MAX_FIELD_LINES && text.length() < SAMPLE_BYTES ? lines.next() : null;
            if (more == null) {
                break;
            }
            taken.add(more);
            text += "\n" + more.text();
        }
        if (taken.isEmpty() || sample.dialect().isOpen(text) || !sample.hasWidth(text)) {
            lines.giveBack(taken);
            return row;
        }
        return RawLine.of(text, row.number());
    }
}
