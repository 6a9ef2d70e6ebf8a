package dev.inarow.formats.table;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.inarow.Bitboards;
import dev.inarow.Player;
import dev.inarow.formats.input.Layouts;
import dev.inarow.formats.input.Size;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What {@link RowScanner} needs to know of a table, which is the same for every row. */
final class RowPlan {
    final int firstCell;
    final int cells;
    final int width;
    final int label;

    /** What follows each field: the separator, and perhaps a space. */
    final Spelling gap;

    /** X, O and the empty cell, each with the gap after it. */
    final List<Spelling> symbols;

    /** For each eight cells in the table's order, the bitboard of each choice of them. */
    private final long[] bitboards;

    /** Up to seven bytes, as the low end of a little-endian word. */
    record Spelling(long word, int length) {
        static @Nullable Spelling of(String text) {
            byte[] bytes = text.getBytes(UTF_8);
            long word = ByteBuffer.wrap(Arrays.copyOf(bytes, Long.BYTES))
                    .order(ByteOrder.LITTLE_ENDIAN)
                    .getLong();
            return bytes.length < Long.BYTES ? new Spelling(word, bytes.length) : null;
        }
    }

    private RowPlan(CellSchema schema, List<Spelling> spellings, int width) {
        Bitboards bits = Bitboards.of(schema.rules);
        Size size = Size.of(schema.rules);
        firstCell = Collections.min(schema.columns);
        cells = size.cells();
        this.width = width;
        label = schema.label();
        symbols = spellings.subList(0, 3);
        gap = spellings.get(3);
        bitboards = new long[(cells + 7) / 8 * 256];
        for (int column = 0; column < size.width(); column++) {
            for (int row = 0; row < size.height(); row++) {
                int place = schema.columns.get(Layouts.indexOf(schema.layout, size, column, row)) - firstCell;
                for (int choice = 0; choice < 256; choice++) {
                    bitboards[place / 8 * 256 + choice] |= (choice >>> (place % 8) & 1) * bits.bit(column, row);
                }
            }
        }
    }

    /** Returns a plan for rows that are spelled like the example, or null if this table has no fast path. */
    static @Nullable RowPlan of(CellSchema schema, Dialect dialect, int width, String example) {
        boolean together =
                Collections.max(schema.columns) - Collections.min(schema.columns) == schema.columns.size() - 1;
        Map<String, String> usual = schema.spellings();
        if (!schema.isSettled()
                || !together
                || !Bitboards.fits(schema.rules)
                || usual.size() != 3
                || dialect.separator() == ' ') {
            return null;
        }
        String gap = dialect.separator() + (example.contains(dialect.separator() + " ") ? " " : "");
        @Nullable Spelling[] spellings = {null, null, null, Spelling.of(gap)};
        for (String symbol : usual.values()) {
            Player side = schema.symbols().side(symbol);
            boolean plain = symbol.chars().noneMatch(c -> c == '"' || c == '\'' || c == dialect.separator());
            spellings[side == null ? 2 : side.ordinal()] = plain ? Spelling.of(symbol + gap) : null;
        }
        List<Spelling> all = Arrays.stream(spellings).filter(Objects::nonNull).toList();
        return all.size() == spellings.length ? new RowPlan(schema, all, width) : null;
    }

    /** Turns one bit for each cell, in the table's order, into a bitboard. */
    long bitboard(long inOrder) {
        long bitboard = 0;
        long rest = inOrder;
        for (int from = 0; from < bitboards.length; from += 256, rest >>>= 8) {
            bitboard |= bitboards[from + (int) (rest & 0xff)];
        }
        return bitboard;
    }
}
