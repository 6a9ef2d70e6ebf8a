package dev.inarow.formats.table;

import dev.inarow.formats.input.Columns;
import dev.inarow.formats.input.Layouts;
import dev.inarow.formats.input.Settings;
import dev.inarow.formats.input.Size;
import dev.inarow.formats.input.Tokens;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Finds which columns of a table are a board's cells. */
final class CellColumns {
    /** How many columns beside the cells may happen to hold only their symbols, as a label of 0 or 1 does. */
    private static final int LOOKALIKES = 3;

    private CellColumns() {}

    /** Returns the keys of the three commonest symbols: everything else is a slip, or not a cell. */
    static Set<String> alphabet(Sample sample) {
        Map<String, Integer> spellings = new HashMap<>();
        sample.rows().forEach(row -> row.forEach(field -> spellings.merge(field, 1, Integer::sum)));
        Map<String, Integer> counts = new TreeMap<>();
        spellings.forEach((field, count) -> counts.merge(Tokens.key(field), count, Integer::sum));
        int rows = sample.rows().size();
        return counts.keySet().stream()
                // A word that no row repeats is a label, however common.
                .filter(key -> key.codePointCount(0, key.length()) <= 2 || counts.getOrDefault(key, 0) > rows)
                .sorted(Comparator.comparingInt((String key) -> -counts.getOrDefault(key, 0))
                        .thenComparing(key -> key.matches("\\d+")))
                .limit(3)
                .collect(Collectors.toSet());
    }

    /** Returns each run of columns that could be the cells, the likeliest first; or none. */
    static List<List<Integer>> candidates(Sample sample, Set<String> alphabet, int label, Settings settings) {
        List<Integer> columns = new ArrayList<>();
        Map<String, Boolean> known = new HashMap<>();
        for (int column = 0; column < sample.width(); column++) {
            boolean named = !sample.header().isEmpty()
                    && (Columns.isLabelName(sample.name(column)) || Columns.isIdName(sample.name(column)));
            int symbols = 0;
            for (List<String> row : sample.rows()) {
                symbols +=
                        known.computeIfAbsent(row.get(column), field -> alphabet.contains(Tokens.key(field))) ? 1 : 0;
            }
            if (column != label && !named && 2 * symbols >= sample.rows().size()) {
                columns.add(column);
            }
        }
        int cells = cellCount(columns.size(), settings);
        List<List<Integer>> candidates = new ArrayList<>();
        for (int from = 0; cells > 0 && from + cells <= columns.size(); from++) {
            candidates.add(ColumnNames.inNamedOrder(
                    columns.subList(from, from + cells),
                    sample,
                    Objects.requireNonNull(Layouts.sizeOf(cells, settings))));
        }
        return candidates;
    }

    private static int cellCount(int columns, Settings settings) {
        for (boolean familiar : new boolean[] {true, false}) {
            for (int cells = columns; cells >= columns - (familiar ? LOOKALIKES : 1); cells--) {
                Size size = Layouts.sizeOf(cells, settings);
                if (size != null && (!familiar || Layouts.isFamiliar(size.width(), size.height(), settings))) {
                    return cells;
                }
            }
        }
        return 0;
    }
}
