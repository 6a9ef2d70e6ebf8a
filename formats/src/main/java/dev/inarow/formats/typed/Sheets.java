package dev.inarow.formats.typed;

import dev.inarow.formats.input.Layouts;
import dev.inarow.formats.input.Settings;
import dev.inarow.formats.input.Tokens;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Chooses among the ways of reading a block of rows: a board must come out, and a familiar size decides a tie. */
final class Sheets {
    private Sheets() {}

    /** Returns the best reading. If none is a board it returns the closest, whose fault is the one worth reporting. */
    static Sheet best(List<TextRow> rows, Settings settings) {
        Sheet best = Sheet.of(List.of());
        int bestMerit = Integer.MIN_VALUE;
        for (List<TextRow> reading : Margins.readings(rows)) {
            for (Sheet cut : Cutter.sheets(reading, settings)) {
                Sheet sheet = cut.withoutCellNumbers();
                int merit = merit(sheet, settings);
                if (merit > bestMerit) {
                    best = sheet;
                    bestMerit = merit;
                }
            }
        }
        return best;
    }

    static boolean isBoard(Sheet sheet, Settings settings) {
        return sheet.isRectangle() && excess(sheet, settings) == 0;
    }

    private static int merit(Sheet sheet, Settings settings) {
        int excess = excess(sheet, settings);
        if (!sheet.isRectangle() || excess > 0) {
            return sheet.width() == 0 ? Integer.MIN_VALUE : -2 * excess - (sheet.isRectangle() ? 0 : 1);
        }
        boolean flat = sheet.height() == 1 && Layouts.sizeOf(sheet.width(), settings) != null;
        if (flat || Layouts.isFamiliar(sheet.width(), sheet.height(), settings)) {
            return sheet.assumed().isEmpty() ? 5 : 4;
        }
        // A margin that passes for a third symbol would have to be guessed to be the empty one.
        Set<String> symbols = symbols(sheet);
        return symbols.size() < 3 || symbols.contains("") || Symbols.hasMarkedBlank(symbols, settings) ? 2 : 1;
    }

    /** Counts the symbols too many, and the cells that are several glyphs and so were cut wrongly. */
    private static int excess(Sheet sheet, Settings settings) {
        Set<String> symbols = symbols(sheet);
        long clumps = symbols.stream().filter(Symbols::isClump).count();
        return Symbols.excess(symbols, settings) + 2 * (int) clumps;
    }

    private static Set<String> symbols(Sheet sheet) {
        Set<String> spellings = new HashSet<>();
        for (int y = 0; y < sheet.height() && spellings.size() < 50; y++) {
            spellings.addAll(sheet.rows().get(y));
        }
        return spellings.stream().map(Tokens::key).collect(Collectors.toSet());
    }
}
