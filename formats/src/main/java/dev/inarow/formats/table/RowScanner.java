package dev.inarow.formats.table;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.inarow.Bitboards;
import dev.inarow.Player;
import dev.inarow.formats.input.Decoder;
import dev.inarow.formats.input.Layouts;
import dev.inarow.formats.input.RawLine;
import dev.inarow.formats.input.Size;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The fast path: reads a plain row's bytes straight into two bitboards. It declines any row that is spelled in another
 * way than the table's usual one, which the general reader then takes. One instance serves one thread.
 */
final class RowScanner {
    private static final VarHandle WORD = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
    private static final int CACHED_LABELS = 64;

    long x;
    long o;

    @Nullable
    String label;

    private final Plan plan;
    private final long[] labelWords = new long[CACHED_LABELS];
    private final @Nullable String[] labels = new String[CACHED_LABELS];

    /** A symbol and the separator after it, as the low bytes of a little-endian word. */
    private record Spelling(long word, long mask, int length) {
        static @Nullable Spelling of(String text) {
            byte[] bytes = text.getBytes(UTF_8);
            return bytes.length >= Long.BYTES
                    ? null
                    : new Spelling(
                            (long) WORD.get(Arrays.copyOf(bytes, Long.BYTES), 0),
                            (1L << (8 * bytes.length)) - 1,
                            bytes.length);
        }
    }

    /** What is the same for every row of a table. */
    static final class Plan {
        private final long[] bits;
        private final Spelling x;
        private final Spelling o;
        private final Spelling empty;
        private final Spelling gap;
        private final int firstCell;
        private final int width;
        private final int label;

        private Plan(CellSchema schema, List<Spelling> spellings, int width) {
            Bitboards bitboards = Bitboards.of(schema.rules);
            Size size = Size.of(schema.rules);
            firstCell = Collections.min(schema.columns);
            bits = new long[size.cells()];
            for (int column = 0; column < size.width(); column++) {
                for (int row = 0; row < size.height(); row++) {
                    bits[schema.columns.get(Layouts.indexOf(schema.layout, size, column, row)) - firstCell] =
                            bitboards.bit(column, row);
                }
            }
            x = spellings.get(0);
            o = spellings.get(1);
            empty = spellings.get(2);
            gap = spellings.get(3);
            this.width = width;
            label = schema.label();
        }

        /** Returns a plan for rows that are spelled like the example, or null if this table has no fast path. */
        static @Nullable Plan of(CellSchema schema, Dialect dialect, int width, String example) {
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
            List<Spelling> all =
                    Arrays.stream(spellings).filter(Objects::nonNull).toList();
            return all.size() == spellings.length ? new Plan(schema, all, width) : null;
        }
    }

    RowScanner(Plan plan) {
        this.plan = plan;
    }

    /** Returns whether the row was plain, and then leaves its pieces and label in this scanner's fields. */
    boolean scan(RawLine row) {
        label = null;
        int at = row.quoted() ? -1 : others(row, row.start(), 0, plan.firstCell);
        at = at < 0 || at > row.end() ? -1 : cells(row.bytes(), at, row.end());
        at = at < 0 ? -1 : others(row, at, plan.firstCell + plan.bits.length, plan.width);
        return at > row.end();
    }

    /** Returns where the next field starts, which is past the end after the last; or -1. */
    private int cells(byte[] bytes, int from, int end) {
        long[] bits = plan.bits;
        long xWord = plan.x.word;
        long xMask = plan.x.mask;
        long oWord = plan.o.word;
        long oMask = plan.o.mask;
        long emptyWord = plan.empty.word;
        long emptyMask = plan.empty.mask;
        int emptyLength = plan.empty.length;
        int xExtra = plan.x.length - emptyLength;
        int oExtra = plan.o.length - emptyLength;
        long xs = 0;
        long os = 0;
        long known = -1;
        int at = from;
        // Which symbol comes next is a coin toss, so a branch on it would be mispredicted half the time.
        for (int i = 0; i < bits.length; i++) {
            if (at > end) {
                return -1;
            }
            long word = (long) WORD.get(bytes, at);
            if (i == bits.length - 1 && end - at < Long.BYTES) {
                // The end of the line stands in for the last separator.
                word = (word & ((1L << (8 * (end - at))) - 1)) | (plan.gap.word << (8 * (end - at)));
            }
            long isX = (((word ^ xWord) & xMask) - 1) >> 63;
            long isO = (((word ^ oWord) & oMask) - 1) >> 63;
            known &= isX | isO | ((((word ^ emptyWord) & emptyMask) - 1) >> 63);
            xs |= isX & bits[i];
            os |= isO & bits[i];
            at += emptyLength + ((int) isX & xExtra) + ((int) isO & oExtra);
        }
        x = xs;
        o = os;
        return known == 0 ? -1 : at;
    }

    /** Passes over the fields that are not cells, picking up the label. */
    private int others(RawLine row, int from, int firstField, int endField) {
        byte[] bytes = row.bytes();
        int at = from;
        for (int field = firstField; field < endField; field++) {
            if (at > row.end()) {
                return -1;
            }
            int stop = at;
            while (stop < row.end() && bytes[stop] != (byte) plan.gap.word) {
                stop++;
            }
            if (field == plan.label) {
                label = label(bytes, at, stop);
            }
            at = stop + 1;
        }
        // The general reader ignores this space, as a cell's padding.
        return endField == plan.firstCell && at > from && at < row.end() && plan.gap.length == 2 && bytes[at] == ' '
                ? at + 1
                : at;
    }

    private String label(byte[] bytes, int start, int end) {
        if (end - start >= Long.BYTES) {
            return Dialect.cell(Decoder.text(bytes, start, end));
        }
        long word = ((long) WORD.get(bytes, start) & ((1L << (8 * (end - start))) - 1)) | ((long) (end - start) << 56);
        int slot = (int) ((word * 0x9e3779b97f4a7c15L) >>> 58);
        String text = labels[slot];
        if (text == null || labelWords[slot] != word) {
            text = Dialect.cell(Decoder.text(bytes, start, end));
            labels[slot] = text;
            labelWords[slot] = word;
        }
        return text;
    }
}
