package dev.inarow.formats.typed;

import dev.inarow.formats.FormatException;
import dev.inarow.formats.input.Layouts;
import dev.inarow.formats.input.Settings;
import dev.inarow.formats.input.Size;
import dev.inarow.formats.input.Tokens;
import dev.inarow.formats.input.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Finds the boards in nested lists: rows of cells, a flat list, a list of strings, or a list of any of those. */
public final class Shapes {
    private Shapes() {}

    /** Returns whether a list's items are whole boards, and not rows of one. */
    public static boolean holdsBoards(Node list, Settings settings) {
        if (list.items().isEmpty() || list.items().get(0).isLeaf()) {
            return false;
        }
        Node first = list.items().get(0);
        if (list.depth() > 2 || !first.members().isEmpty() || isRowStrings(first)) {
            return true;
        }
        return first.depth() == 1
                && list.items().stream().allMatch(item -> item.items().stream().allMatch(Node::isLeaf))
                && areFlatBoards(list.items().stream().map(Node::texts).toList(), settings);
    }

    /** Returns whether rows of cells are better read as one board each than as one board together. */
    public static boolean areFlatBoards(List<List<String>> rows, Settings settings) {
        int width = rows.get(0).size();
        Size size = Layouts.sizeOf(width, settings);
        if (size == null
                || !Layouts.isFamiliar(size.width(), size.height(), settings)
                || Layouts.isFamiliar(width, rows.size(), settings)) {
            return false;
        }
        if (size.equals(settings.expectedSize()) || width > 20 || rows.size() > 20) {
            return width != rows.size();
        }
        // A row of a larger board is seldom a fair game in itself, and nearly never all of them.
        Set<String> keys = rows.stream().flatMap(List::stream).map(Tokens::key).collect(Collectors.toSet());
        Set<String> blanks = Symbols.knownBlanks(keys, settings);
        return rows.stream().allMatch(row -> {
            List<String> pieces = row.stream()
                    .map(Tokens::key)
                    .filter(key -> !blanks.contains(key))
                    .toList();
            return !pieces.isEmpty() && Math.abs(2 * Collections.frequency(pieces, pieces.get(0)) - pieces.size()) <= 1;
        });
    }

    /** Returns the one board that a list holds. */
    public static Sheet sheet(Node list, Settings settings) {
        if (list.isLeaf()) {
            return TypedReader.sheet(list.text(), settings);
        }
        if (isRowStrings(list)) {
            List<TextRow> rows = new ArrayList<>();
            list.texts().forEach(text -> rows.add(new TextRow(text, rows.size() + 1)));
            Sheet sheet = Sheets.best(rows, settings);
            return new Sheet(sheet.rows(), List.of(), sheet.assumed());
        }
        List<List<String>> rows = list.depth() == 1
                ? List.of(list.texts())
                : list.items().stream().map(Node::texts).toList();
        Size flat = rows.size() == 1 ? Layouts.sizeOf(rows.get(0).size(), settings) : null;
        if (list.depth() == 1
                && flat == null
                && settings.size() == null
                && !rows.get(0).isEmpty()) {
            throw new FormatException(
                    "a flat list of " + Words.count(rows.get(0).size(), "cell")
                            + " is no known board: give its --size, or --format moves if these are moves");
        }
        if (flat != null && flat.cells() == 9) {
            Sheet square = Sheet.of(List.of(
                            rows.get(0).subList(0, 3),
                            rows.get(0).subList(3, 6),
                            rows.get(0).subList(6, 9)))
                    .withoutCellNumbers();
            return square.withRows(List.of(square.cells()));
        }
        return Sheet.of(rows).withoutCellNumbers();
    }

    private static boolean isRowStrings(Node list) {
        return list.depth() == 1
                && list.items().stream().allMatch(Node::isLeaf)
                && list.texts().stream().anyMatch(Shapes::isRowString);
    }

    private static boolean isRowString(String text) {
        if (text.length() < 3) {
            return false;
        }
        return text.matches("[0-2]+| *\\S? *")
                || Symbols.isClump(Tokens.key(text))
                || (text.strip().length() == 2 && text.contains(" "));
    }
}
