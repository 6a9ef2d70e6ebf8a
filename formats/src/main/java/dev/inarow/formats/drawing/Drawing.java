package dev.inarow.formats.drawing;

import dev.inarow.formats.Assumption;
import dev.inarow.formats.choice.Candidate;
import dev.inarow.formats.choice.Chooser;
import dev.inarow.formats.choice.Evidence;
import dev.inarow.formats.choice.Standing;
import dev.inarow.formats.input.Layouts;
import dev.inarow.formats.input.Settings;
import dev.inarow.formats.input.SymbolNames;
import dev.inarow.formats.input.Tokens;
import dev.inarow.formats.input.Unreadable;
import dev.inarow.internal.Limits;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Turns a block of rows into a grid. The margins and the cutter offer every way, so that styles combine freely. */
public final class Drawing {
    private static final Assumption A_DRAWING = new Assumption("format", "board", "a drawn board");

    private Drawing() {}

    /** Returns the best reading. If none is a board it returns the closest, whose fault is the one worth reporting. */
    public static CellGrid grid(List<TextRow> rows, Settings settings) {
        List<Candidate<CellGrid>> candidates = new ArrayList<>();
        for (List<TextRow> reading : Margins.readings(rows)) {
            for (CellGrid cut : Cutter.grids(reading, settings)) {
                candidates.add(new Candidate<>(
                        A_DRAWING,
                        Standing.GUESSED,
                        candidates.size(),
                        cut::withoutCellNumbers,
                        grid -> evidence(grid, settings)));
            }
        }
        return candidates.isEmpty()
                ? CellGrid.of(List.of())
                : Chooser.insist(candidates).meaning();
    }

    /** Reads a drawing that stands in a string, inside another format. */
    public static CellGrid grid(String text, Settings settings) {
        List<TextRow> rows = new ArrayList<>();
        text.lines()
                .limit(3L * Limits.MAX_SIDE)
                .forEach(line -> rows.add(new TextRow(Cleaner.clean(line), rows.size() + 1)));
        return grid(rows.size() == 1 ? OneLiners.unfold(rows.get(0)) : rows, settings)
                .withoutLines();
    }

    /** Returns each way to cut rows that need not be a board, the most natural first. */
    public static List<CellGrid> cuts(List<TextRow> rows, Settings settings) {
        return Cutter.grids(rows, settings);
    }

    public static boolean isBoard(CellGrid grid, Settings settings) {
        return grid.isRectangle() && excess(spellings(grid), settings) == 0;
    }

    private static Evidence evidence(CellGrid grid, Settings settings) {
        Set<String> spellings = spellings(grid);
        Set<String> symbols = Tokens.keys(spellings);
        int excess = excess(spellings, settings);
        if (!grid.isRectangle() || excess > 0) {
            return new Evidence.Fixed(
                    new Unreadable(0, "the rows are no board"),
                    grid.width() == 0 ? 0 : 1,
                    -2 * excess - (grid.isRectangle() ? 0 : 1));
        }
        boolean flat = grid.height() == 1 && Layouts.sizeOf(grid.width(), settings) != null;
        if (flat || Layouts.isFamiliar(grid.width(), grid.height(), settings)) {
            return new Evidence.Fixed(null, 1, grid.assumed().isEmpty() ? 4 : 3);
        }
        // A margin that passes for a third symbol would have to be guessed to be the empty one.
        boolean plain = symbols.size() < 3 || symbols.contains("") || SymbolNames.hasMarkedBlank(symbols, settings);
        return new Evidence.Fixed(null, 1, plain ? 2 : 1);
    }

    /** Counts the symbols too many, and the cells that are several glyphs and so were cut wrongly. */
    private static int excess(Set<String> spellings, Settings settings) {
        Set<String> clumps = new HashSet<>();
        for (String cell : spellings) {
            if (SymbolNames.isClump(cell)) {
                clumps.add(cell);
            }
        }
        return SymbolNames.excess(Tokens.keys(spellings), settings)
                + 2 * Tokens.keys(clumps).size();
    }

    private static Set<String> spellings(CellGrid grid) {
        Set<String> spellings = new HashSet<>();
        for (int y = 0; y < grid.height() && spellings.size() < 50; y++) {
            spellings.addAll(grid.rows().get(y));
        }
        return spellings;
    }
}
