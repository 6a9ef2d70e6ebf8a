package dev.inarow.report;

import dev.inarow.Grid;
import dev.inarow.formats.FormatException;
import dev.inarow.formats.detect.Inputs;
import dev.inarow.formats.input.Entry;
import dev.inarow.formats.input.Settings;
import dev.inarow.formats.input.Words;
import dev.inarow.formats.typed.TokenGrids;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The {@code rotate} command's work: read grids of tokens, and turn each. */
public final class Rotating {
    private final UnaryOperator<Grid<String>> turn;

    /** Takes exactly one of an angle in degrees and a slope such as {@code 1:2}. */
    public Rotating(@Nullable String degrees, @Nullable String slope) {
        if ((degrees == null) == (slope == null)) {
            throw new FormatException("give the angle once: --degrees 45, or --slope 1:2");
        }
        turn = degrees != null ? byDegrees(degrees) : bySlope(Objects.requireNonNull(slope));
    }

    private static UnaryOperator<Grid<String>> byDegrees(String text) {
        if (!text.strip().matches("[+-]?(\\d{1,99}\\.?\\d{0,99}|\\.\\d{1,99})([eE][+-]?\\d{1,2})?°?")) {
            throw new FormatException("--degrees " + Words.quote(text) + " is not a number");
        }
        // Whole turns come off exactly, before a double could round them.
        double degrees = new BigDecimal(text.strip().replace("°", ""))
                .remainder(BigDecimal.valueOf(360))
                .doubleValue();
        return grid -> grid.rotate(degrees);
    }

    private static UnaryOperator<Grid<String>> bySlope(String text) {
        String[] parts = text.split(":", -1);
        int rise = parts.length == 2 ? Settings.number("slope", parts[0]) : 0;
        int run = parts.length == 2 ? Settings.number("slope", parts[1]) : 0;
        if (rise == 0 && run == 0) {
            throw new FormatException("--slope " + Words.quote(text) + " is not a rise and a run, such as 1:2");
        }
        return grid -> grid.rotateToLevel(rise, run);
    }

    /** A turned grid; or no rows, and an entry that says why. */
    public record Rotated(
            String source,
            long index,
            List<List<String>> rows,
            @Nullable String error) {
        public Map<String, @Nullable Object> fields() {
            Map<String, @Nullable Object> fields = Fields.of("source", source, "index", index);
            return error == null
                    ? Fields.put(fields, "rows", rows)
                    : Fields.put(fields, "status", "error", "message", error);
        }

        /** Centres the rows, which shows a turn of 45° as the diamond that it is. */
        public String text() {
            int longest = rows.stream()
                    .flatMap(List::stream)
                    .mapToInt(String::length)
                    .max()
                    .orElse(1);
            int widest = rows.stream().mapToInt(List::size).max().orElse(0);
            int half = rows.stream().allMatch(row -> row.size() == widest) ? 0 : Math.min(longest, 20) / 2 + 1;
            int pitch = half == 0 ? Math.min(longest, 20) + 1 : 2 * half;
            StringBuilder text = new StringBuilder();
            for (List<String> row : rows) {
                StringBuilder line = new StringBuilder(" ".repeat(half * (widest - row.size())));
                row.forEach(
                        cell -> line.append(BoardText.centred(cell.isBlank() ? "." : Words.printable(cell), pitch - 1))
                                .append(' '));
                text.append(line.toString().stripTrailing()).append('\n');
            }
            return text.toString();
        }
    }

    public void read(InputStream in, String source, Consumer<Rotated> each) {
        AtomicLong count = new AtomicLong();
        try {
            TokenGrids.read(in, (line, rows) -> each.accept(rotate(source, count.incrementAndGet(), line, rows)));
            if (count.get() == 0) {
                each.accept(failed(source, 1, 0, "there is no grid in it"));
            }
        } catch (IOException failure) {
            each.accept(failed(source, count.get() + 1, 0, Inputs.describe(failure)));
        }
    }

    private Rotated rotate(String source, long index, long line, Supplier<List<List<String>>> rows) {
        try {
            return new Rotated(source, index, turn.apply(Grid.of(rows.get())).rows(), null);
        } catch (IllegalArgumentException unreadable) {
            return failed(source, index, line, unreadable.getMessage());
        }
    }

    public static Rotated failed(String source, long index, long line, @Nullable String cause) {
        return new Rotated(source, index, List.of(), Entry.place(source, line) + ": " + cause);
    }
}
