package dev.inarow.formats.table;

import dev.inarow.formats.Assumption;
import dev.inarow.formats.FormatException;
import dev.inarow.formats.input.Columns;
import dev.inarow.formats.input.Settings;
import dev.inarow.formats.input.Words;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.stream.IntStream;

/** Finds a table's label. A column is an index from 0, and -1 means none. */
final class LabelColumn {
    private LabelColumn() {}

    /** Returns the column that {@code --label} names. */
    static int given(Sample sample, Settings settings) {
        String wanted = settings.label();
        if (wanted == null) {
            return -1;
        }
        for (int column = 0; column < sample.width(); column++) {
            if (sample.name(column).strip().equalsIgnoreCase(wanted.strip())) {
                return column;
            }
        }
        if (wanted.matches("[1-9]\\d{0,4}") && Integer.parseInt(wanted) <= sample.width()) {
            return Integer.parseInt(wanted) - 1;
        }
        throw new FormatException("--label " + Words.quote(wanted)
                + " is not a column: give a name from the header, or a number from 1 to " + sample.width());
    }

    /** Picks among the columns that the board leaves over: by name, or else the last that is no id. */
    static int choose(Sample sample, List<Integer> used, Settings settings, List<Assumption> assumed) {
        if (settings.label() != null) {
            return given(sample, settings);
        }
        List<Integer> spare = IntStream.range(0, sample.width())
                .filter(column -> !used.contains(column) && !isId(sample, column, used))
                .boxed()
                .toList();
        if (spare.isEmpty()) {
            return -1;
        }
        int label = spare.stream()
                .filter(column -> Columns.isLabelName(sample.name(column)))
                .min(Comparator.comparingInt(column -> Columns.labelRank(sample.name(column))))
                .orElse(spare.get(spare.size() - 1));
        if (spare.size() > 1 || !Columns.isLabelName(sample.name(label))) {
            String name = sample.header().isEmpty()
                    ? Integer.toString(label + 1)
                    : sample.name(label).strip();
            assumed.add(new Assumption("label", name, "column " + Words.quote(name) + " is taken for the label"));
        }
        return label;
    }

    private static boolean isId(Sample sample, int column, List<Integer> used) {
        List<String> values = sample.column(column);
        if (Columns.isLabelName(sample.name(column))) {
            return false;
        }
        boolean distinct = values.size() > 1 && new HashSet<>(values).size() == values.size();
        return (!sample.header().isEmpty() && Columns.isIdName(sample.name(column)))
                || values.stream().allMatch(String::isEmpty)
                || (column < used.get(0) && distinct && values.stream().allMatch(value -> value.matches(".*\\d.*")));
    }
}
