package dev.inarow.formats.typed;

import dev.inarow.formats.Assumption;
import dev.inarow.formats.Format;
import dev.inarow.formats.input.Layouts;
import dev.inarow.formats.input.Lines;
import dev.inarow.formats.input.RawLine;
import dev.inarow.formats.input.Settings;
import dev.inarow.formats.input.Size;
import dev.inarow.formats.input.Source;
import dev.inarow.formats.input.Words;
import dev.inarow.internal.Limits;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Reads typed and printed boards, by running the steps of this package in turn. */
public final class TypedReader {
    private final Source source;
    private final Settings settings;

    /** Paragraphs of one row each, which together may be a double-spaced board. */
    private final List<TextRow> singles = new ArrayList<>();

    /** Lines of text passed over since the last board. */
    private final List<TextRow> passed = new ArrayList<>();

    private TypedReader(Source source) {
        this.source = source;
        settings = source.settings();
    }

    public static void read(Lines lines, Source source) throws IOException {
        TypedReader reader = new TypedReader(source);
        List<TextRow> whole = boardWithEmptyLines(lines.peek(Limits.MAX_SIDE / 10, 1 << 16), source.settings());
        if (!whole.isEmpty()) {
            reader.emit(whole);
            return;
        }
        Paragraphs paragraphs = new Paragraphs(lines);
        for (List<TextRow> rows = paragraphs.next(); !rows.isEmpty(); rows = paragraphs.next()) {
            reader.paragraph(rows);
        }
        reader.flushSingles();
        if (source.records() == 0 && !reader.passed.isEmpty()) {
            TextRow first = reader.passed.get(0);
            source.fail(
                    first.line(),
                    "found no board, table or game, only text such as "
                            + Words.quote(first.text().strip()) + ". If it is one, name its kind with --format");
        }
    }

    /** Returns whether some lines start with a drawn board that is nothing else: it has a familiar size, or a frame. */
    public static boolean startsWithBoard(List<RawLine> head, Settings settings) {
        List<TextRow> rows = Cleaner.cleanRows(head.stream()
                .limit(100)
                .map(line -> new TextRow(line.text(), line.number()))
                .toList());
        List<TextRow> block = rows.stream()
                .dropWhile(row -> row.text().isEmpty() || Lookalikes.isProse(row.text()))
                .takeWhile(row -> !row.text().isEmpty() && !Lookalikes.isProse(row.text()))
                .toList();
        if (block.size() < 2
                || block.size() > 50
                || block.stream().anyMatch(row -> row.text().length() > 200)) {
            return false;
        }
        Sheet sheet = Sheets.best(block, settings);
        boolean framed = block.stream()
                .anyMatch(row -> row.text().contains("|")
                        || row.text().contains("( )")
                        || row.text().contains("[ ]"));
        return Sheets.isBoard(sheet, settings)
                && (framed || Layouts.isFamiliar(sheet.width(), sheet.height(), settings));
    }

    /** Reads one board from a string inside another format. */
    static Sheet sheet(String text, Settings settings) {
        List<TextRow> rows = new ArrayList<>();
        text.lines()
                .limit(3L * Limits.MAX_SIDE)
                .forEach(line -> rows.add(new TextRow(Cleaner.clean(line), rows.size() + 1)));
        if (Literals.isLiteral(rows)) {
            return Shapes.sheet(Literals.one(rows), settings);
        }
        Sheet sheet = Sheets.best(rows.size() == 1 ? OneLiners.unfold(rows.get(0)) : rows, settings);
        return new Sheet(sheet.rows(), List.of(), sheet.assumed());
    }

    /**
     * An editor turns a row of spaces into an empty line. That can be told from a gap between boards only when the whole
     * input is as high as a familiar board, and has nothing but pieces and spaces.
     */
    private static List<TextRow> boardWithEmptyLines(List<RawLine> all, Settings settings) {
        Size expected = settings.expectedSize();
        int width = expected != null ? expected.width() : all.size() == 6 ? 7 : 3;
        if (!Layouts.isFamiliar(width, all.size(), settings)
                || all.stream().noneMatch(line -> line.length() == 0)
                || all.stream().anyMatch(line -> line.length() > 4 * width)) {
            return List.of();
        }
        List<TextRow> rows = all.stream()
                .map(line -> new TextRow(line.text(), line.number()))
                .toList();
        String text = TextRow.join(rows);
        boolean bare = text.matches("[XOxoRY*@# \\n]*") && !text.isBlank();
        return bare && rows.stream().allMatch(row -> row.text().length() <= 2 * width) ? rows : List.of();
    }

    private void paragraph(List<TextRow> raw) {
        List<TextRow> rows = Cleaner.cleanRows(raw);
        if (Literals.isLiteral(rows)) {
            flushSingles();
            Literals.read(rows, source);
            return;
        }
        boolean hasProse = rows.stream().anyMatch(row -> Lookalikes.isProse(row.text()));
        if (hasProse && isBoardOfWords(rows)) {
            block(rows);
            return;
        }
        List<TextRow> block = new ArrayList<>();
        for (TextRow row : rows) {
            TextRow bare = hasProse ? withoutRemark(row) : row;
            if (hasProse && Lookalikes.isProse(bare.text())) {
                block(block);
                flushSingles();
                block = new ArrayList<>();
                if (passed.isEmpty()) {
                    passed.add(row);
                }
            } else {
                block.add(bare);
            }
        }
        block(block);
    }

    /** Players may have names that read like prose, and row labels may too. */
    private boolean isBoardOfWords(List<TextRow> rows) {
        if (rows.size() < 2 || rows.size() > 100 || TextRow.join(rows).length() > 100_000) {
            return false;
        }
        Sheet sheet = Sheets.best(rows, settings);
        return sheet.width() > 2 && sheet.height() > 1 && Sheets.isBoard(sheet, settings);
    }

    /** Takes away a comment after a row, or a name before a whole board on one line. */
    private static TextRow withoutRemark(TextRow row) {
        for (String mark : List.of(" // ", " # ", " <-", " ←")) {
            int at = row.text().lastIndexOf(mark);
            if (at > 0
                    && !row.text().substring(0, at).isBlank()
                    && Lookalikes.isProse(row.text().substring(at))) {
                return row.with(row.text().substring(0, at).stripTrailing());
            }
        }
        return row;
    }

    private void block(List<TextRow> rows) {
        if (rows.stream()
                .allMatch(row ->
                        row.text().isBlank() && (rows.size() < 3 || row.text().length() < 3))) {
            return;
        }
        if (rows.size() > 1) {
            flushSingles();
            emit(rows);
        } else if (OneLiners.unfold(rows.get(0)).size() > 1) {
            flushSingles();
            emit(OneLiners.unfold(rows.get(0)));
        } else {
            singles.add(rows.get(0));
            if (singles.size() > 2 * Limits.MAX_SIDE) {
                flushSingles();
            }
        }
    }

    private void flushSingles() {
        List<TextRow> rows = List.copyOf(singles);
        singles.clear();
        // Column numbers or a rule, standing apart from their board.
        boolean stray = rows.size() == 1
                && (Lookalikes.isHeader(rows.get(0).text())
                        || (Lookalikes.isDecoration(rows.get(0).text())
                                && rows.get(0).text().length() != 9));
        if (!stray && rows.size() == 1 && !passed.isEmpty() && !isFlatBoard(rows)) {
            // Among prose, a lone line is more likely a piece of something else than a board one cell high.
            source.fail(
                    rows.get(0).line(),
                    Words.quote(rows.get(0).text().strip())
                            + " stands alone among lines of text, and is no whole board");
        } else if (stray && passed.isEmpty()) {
            passed.add(rows.get(0));
        } else if (!stray && !rows.isEmpty()) {
            emit(rows);
        }
    }

    private boolean isFlatBoard(List<TextRow> row) {
        return Layouts.sizeOf(Sheets.best(row, settings).width(), settings) != null;
    }

    private void emit(List<TextRow> rows) {
        Sheet sheet;
        try {
            sheet = Sheets.best(rows, settings);
        } catch (IllegalArgumentException unreadable) {
            source.fail(rows.get(0).line(), unreadable.getMessage());
            return;
        }
        List<Assumption> notes = new ArrayList<>();
        if (!passed.isEmpty()
                && source.records() == 0
                && !passed.get(0).text().strip().startsWith("```")) {
            notes.add(new Assumption(
                    "format", "board", "line " + passed.get(0).line() + " is taken for a title, not a row"));
        }
        if (sheet.height() > 1
                && sheet.isRectangle()
                && settings.format() != Format.BOARD
                && Shapes.areFlatBoards(sheet.rows(), settings)) {
            notes.add(new Assumption(
                    "format", "table", "each line is taken for a whole board, not for a row of a larger one"));
            for (int y = 0; y < sheet.height(); y++) {
                Sheet flat = Sheet.of(List.of(sheet.rows().get(y)));
                source.emit(
                        sheet.lines().isEmpty()
                                ? rows.get(0).line()
                                : sheet.lines().get(y),
                        () -> BoardMaker.content(flat, settings).withAssumed(notes));
            }
        } else {
            source.emit(
                    rows.get(0).line(),
                    () -> BoardMaker.content(sheet, settings).withAssumed(notes));
        }
    }
}
