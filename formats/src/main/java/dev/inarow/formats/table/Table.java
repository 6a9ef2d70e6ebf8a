package dev.inarow.formats.table;

import dev.inarow.Board;
import dev.inarow.formats.Assumption;
import dev.inarow.formats.FormatException;
import dev.inarow.formats.input.Batch;
import dev.inarow.formats.input.Columns;
import dev.inarow.formats.input.Content;
import dev.inarow.formats.input.Entry;
import dev.inarow.formats.input.RawLine;
import dev.inarow.formats.input.Words;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A table whose shape is known. It turns rows into entries, on any thread. */
final class Table {
    final Dialect dialect;

    private final String source;
    private final Schema schema;
    private final List<String> header;
    private final int turn;
    private final List<Assumption> assumed;
    private final @Nullable RowPlan plan;

    /** A scanner gets quicker as it learns the table, so each thread keeps its own. */
    private final ThreadLocal<RowScanner> scanners = ThreadLocal.withInitial(this::newScanner);

    Table(String source, Sample sample, Schema schema, String example, List<Assumption> assumed) {
        this.source = source;
        this.schema = schema;
        this.assumed = assumed;
        dialect = sample.dialect();
        header = IntStream.range(0, sample.width()).mapToObj(sample::name).toList();
        turn = IntStream.range(0, header.size())
                .filter(column -> Columns.isTurnName(header.get(column)))
                .findFirst()
                .orElse(-1);
        plan = schema instanceof CellSchema cells ? RowPlan.of(cells, dialect, header.size(), example) : null;
    }

    private RowScanner newScanner() {
        return new RowScanner(Objects.requireNonNull(plan));
    }

    boolean needsOrder() {
        return schema instanceof CellSchema cells && !cells.isSettled();
    }

    /** The general reader. */
    Entry entry(RawLine row, long index) {
        return entry(row, index, () -> {
            List<String> fields = dialect.fields(row.text());
            boolean padded = fields.size() > header.size()
                    && fields.subList(header.size(), fields.size()).stream().allMatch(String::isBlank);
            if (fields.size() != header.size() && !padded) {
                throw new FormatException(
                        "the row has " + Words.count(fields.size(), "field") + ", but the table has " + header.size());
            }
            return schema.content(fields)
                    .withLabel(schema.label() < 0 ? null : Dialect.cell(fields.get(schema.label())));
        });
    }

    private Entry entry(RawLine row, long index, Supplier<Content> reader) {
        Supplier<Content> noted = () -> {
            Content content = assumed.isEmpty() ? reader.get() : reader.get().withAssumed(assumed);
            return turn < 0
                    ? content
                    : content.withTurn(Dialect.cell(dialect.fields(row.text()).get(turn)));
        };
        return Entry.attempt(source, index, row.number(), noted).withRow(header, () -> {
            try {
                return dialect.fields(row.text());
            } catch (FormatException broken) {
                return List.of(row.text());
            }
        });
    }

    private Entry scanned(RowScanner scanner, RawLine row, long index) {
        CellSchema cells = (CellSchema) schema;
        Board board = Board.fromBitboards(cells.rules.width(), cells.rules.height(), scanner.x, scanner.o)
                .withNames(cells.symbols().xName(), cells.symbols().oName());
        return entry(row, index, () -> cells.content(board).withLabel(scanner.label));
    }

    Batch batch(List<RawLine> rows, long firstIndex) {
        return new Batch() {
            @Override
            public void forEach(Consumer<Entry> each) {
                forEach((sample, x, o, label, index, line) -> false, each);
            }

            @Override
            public void forEach(BitSink bits, Consumer<Entry> each) {
                RowScanner scanner = plan == null ? null : scanners.get();
                Entry sample = null;
                for (int i = 0; i < rows.size(); i++) {
                    RawLine row = rows.get(i);
                    if (scanner == null || !scanner.scan(row)) {
                        each.accept(entry(row, firstIndex + i));
                    } else if (sample == null
                            || !bits.accept(
                                    sample, scanner.x, scanner.o, scanner.label, firstIndex + i, row.number())) {
                        sample = scanned(scanner, row, firstIndex + i);
                        each.accept(sample);
                    }
                }
            }
        };
    }
}
