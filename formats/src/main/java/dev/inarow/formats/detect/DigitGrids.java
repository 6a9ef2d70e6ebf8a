package dev.inarow.formats.detect;

import dev.inarow.formats.input.Layouts;
import dev.inarow.formats.input.Settings;
import dev.inarow.formats.input.Size;
import dev.inarow.formats.input.Tokens;
import dev.inarow.formats.typed.Glyphs;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Tells a board written in digits from lists of columns. */
final class DigitGrids {
    private DigitGrids() {}

    /** Takes lines that can all be read as column moves. */
    static boolean isBoard(List<String> lines, Settings settings) {
        List<List<String>> rows = lines.stream().map(DigitGrids::numbers).toList();
        Set<String> symbols = new HashSet<>();
        // Row labels and column numbers stand at the edges, so the inside tells.
        boolean framed = rows.size() >= 4;
        for (List<String> row : framed ? rows.subList(1, rows.size() - 1) : rows) {
            symbols.addAll(framed && row.size() >= 4 ? row.subList(1, row.size() - 1) : row);
        }
        boolean usual = Set.of("0", "1", "2", "-1").containsAll(symbols);
        if (lines.size() == 1) {
            boolean folded = lines.get(0).contains("/")
                    || lines.get(0).matches("\\s*[\\[(]\\s*[\\[(].*")
                    || (lines.get(0).contains(";") && lines.get(0).matches(".*\\d[ ,]+-?\\d.*"));
            Size size = Layouts.sizeOf(rows.get(0).size(), settings);
            return folded
                    || symbols.contains("-1")
                    || (size != null
                            && symbols.size() <= 3
                            && (usual
                                    ? symbols.contains("0")
                                            || size.cells() > 9
                                            || lines.get(0).contains(",")
                                    : size.cells() > 25));
        }
        long widths = rows.stream()
                .skip(framed ? 1 : 0)
                .limit(framed ? rows.size() - 2 : rows.size())
                .map(List::size)
                .distinct()
                .count();
        boolean nested = lines.stream().anyMatch(line -> line.matches("\\s*[\\[(]\\s*[\\[(].*"));
        boolean counted = rows.stream()
                .flatMap(List::stream)
                .toList()
                .equals(List.of("1", "2", "3", "4", "5", "6", "7", "8", "9"));
        return nested
                || counted
                || (usual && symbols.contains("0"))
                || (widths == 1
                        && symbols.size() <= 3
                        && rows.size() > 2
                        && rows.get(1).size() > 2
                        && (rows.size() < 7 || rows.size() == rows.get(1).size()));
    }

    private static List<String> numbers(String line) {
        List<String> words = Glyphs.words(line.replaceAll("[^\\w.-]", " "));
        return words.size() == 1 || (words.size() <= 3 && words.stream().anyMatch(word -> word.matches("\\d{3,}")))
                ? Glyphs.characters(String.join("", words))
                : words.stream().map(Tokens::name).toList();
    }
}
