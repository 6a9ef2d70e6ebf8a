package dev.inarow.formats.table;

import dev.inarow.formats.Assumption;
import dev.inarow.formats.FormatException;
import dev.inarow.formats.input.Content;
import dev.inarow.formats.input.Layouts;
import dev.inarow.formats.input.Settings;
import dev.inarow.formats.input.Size;
import dev.inarow.formats.input.Tokens;
import dev.inarow.formats.input.Words;
import dev.inarow.formats.records.MoveList;
import dev.inarow.formats.typed.BoardMaker;
import dev.inarow.formats.typed.Glyphs;
import dev.inarow.formats.typed.Node;
import dev.inarow.formats.typed.Shapes;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A table that keeps each whole board, or each move list, in one field. */
record WholeColumn(int column, boolean moves, int label, boolean flat, Settings settings, List<Assumption> assumed)
        implements Schema {
    private static final Set<String> BOARD_NAMES = Set.of("board", "grid", "state", "position", "cells");
    private static final Set<String> MOVE_NAMES = Set.of("moves", "actions", "sequence", "history");

    static boolean isName(String field) {
        return BOARD_NAMES.contains(Tokens.key(field)) || MOVE_NAMES.contains(Tokens.key(field));
    }

    static @Nullable WholeColumn find(Sample sample, Settings settings) {
        for (int column = 0; column < sample.width(); column++) {
            List<String> values = sample.column(column);
            String name = Tokens.key(sample.name(column));
            boolean boards = 2
                            * values.stream()
                                    .filter(value -> isFlatBoard(value, settings))
                                    .count()
                    > values.size();
            if (isName(name) || boards) {
                boolean moves = MOVE_NAMES.contains(name)
                        || (!boards && values.stream().anyMatch(MoveList::isMovesRatherThanBoard));
                List<Assumption> assumed = new ArrayList<>();
                return new WholeColumn(
                        column,
                        moves,
                        LabelColumn.choose(sample, List.of(column), settings, assumed),
                        boards,
                        settings,
                        assumed);
            }
        }
        return null;
    }

    private static boolean isFlatBoard(String value, Settings settings) {
        List<String> cells = Glyphs.characters(value.replace("/", ""));
        Size size = Layouts.sizeOf(cells.size(), settings);
        return size != null
                && Layouts.isFamiliar(size.width(), size.height(), settings)
                && new HashSet<>(cells).size() <= 3
                && !value.matches("\\d*[3-9]\\d*");
    }

    @Override
    public Content content(List<String> fields) {
        String text = fields.get(column);
        Content content = moves
                ? MoveList.parse(text, settings)
                : BoardMaker.content(Shapes.sheet(Node.leaf(text), settings), settings);
        if (flat
                && !moves
                && !Layouts.isFamiliar(content.rules().width(), content.rules().height(), settings)) {
            throw new FormatException("the board " + Words.quote(text) + " has "
                    + Size.of(content.rules()).cells() + " cells, unlike the table's others");
        }
        return content.withAssumed(assumed);
    }
}
