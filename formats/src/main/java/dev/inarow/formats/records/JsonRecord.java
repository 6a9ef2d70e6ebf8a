package dev.inarow.formats.records;

import dev.inarow.formats.FormatException;
import dev.inarow.formats.input.Columns;
import dev.inarow.formats.input.Content;
import dev.inarow.formats.input.Layouts;
import dev.inarow.formats.input.Settings;
import dev.inarow.formats.input.Words;
import dev.inarow.formats.typed.BoardMaker;
import dev.inarow.formats.typed.Node;
import dev.inarow.formats.typed.Shapes;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the board or the game in one JSON value. */
final class JsonRecord {
    private static final String[] BOARD_KEYS = {"board", "grid", "cells", "state", "position", "field", "squares"};
    private static final String[] MOVE_KEYS = {"moves", "actions", "history", "pos"};
    private static final String[] LABEL_KEYS = {
        "label", "class", "winner", "result", "outcome", "target", "expected", "score", "value"
    };
    private static final int MAX_WRAPPING = 4;

    private JsonRecord() {}

    /** Returns the records in a value: itself, or those in the list that it wraps, as in {@code {"games": [...]}}. */
    static List<Node> within(Node value, Settings settings) {
        List<Node> found = new ArrayList<>();
        collect(value, settings, 0, found);
        return found.isEmpty() ? List.of(value) : found;
    }

    private static void collect(Node value, Settings settings, int depth, List<Node> found) {
        if (value.members().isEmpty() || depth > MAX_WRAPPING) {
            return;
        }
        if (Kaggle.isEpisode(value) || holder(value) != null) {
            found.add(value);
            return;
        }
        for (Node member : value.members().values()) {
            for (Node item : member.items().isEmpty() || !Shapes.holdsBoards(member, settings)
                    ? List.<Node>of()
                    : member.items()) {
                int before = found.size();
                collect(item, settings, depth + 1, found);
                if (found.size() == before) {
                    found.add(item);
                }
            }
        }
    }

    /** Returns the object with the board or the moves: the record, or one of its members, such as an observation. */
    private static @Nullable Node holder(Node record) {
        return Stream.concat(Stream.of(record), record.members().values().stream())
                .filter(node -> node.member(BOARD_KEYS) != null || node.member(MOVE_KEYS) != null)
                .findFirst()
                .orElse(null);
    }

    static Content content(Node record, Settings settings) {
        if (Kaggle.isEpisode(record)) {
            return Kaggle.content(record, settings);
        }
        if (record.members().isEmpty()) {
            return isMoves(record) ? moves(record, settings) : board(record, settings);
        }
        Node holder = holder(record);
        Node label = settings.label() == null
                ? record.member(LABEL_KEYS)
                : record.members().get(settings.label().toLowerCase(Locale.ROOT));
        if (label == null && settings.label() != null) {
            throw new FormatException("--label " + Words.quote(settings.label()) + " is not a key of this record");
        }
        Content content = holder == null
                ? cellPerKey(record, label, settings)
                : held(holder, Kaggle.configured(record, settings));
        return content.withLabel(label == null ? null : label.leafText());
    }

    private static Content held(Node holder, Settings settings) {
        Node board = holder.member(BOARD_KEYS);
        if (board == null || isMoves(board)) {
            return moves(board != null ? board : Objects.requireNonNull(holder.member(MOVE_KEYS)), settings);
        }
        Node inner = board.member(BOARD_KEYS);
        Content content = board(inner != null ? inner : board, settings);
        return holder.members().entrySet().stream()
                .filter(member ->
                        Columns.isTurnName(member.getKey()) && member.getValue().isLeaf())
                .findFirst()
                .map(turn -> content.withTurn(turn.getValue().text()))
                .orElse(content);
    }

    /** A table's row as an object, with a key for each cell. */
    private static Content cellPerKey(Node record, @Nullable Node label, Settings settings) {
        List<Node> cells = record.members().entrySet().stream()
                .filter(member -> member.getValue().isLeaf()
                        && !Columns.isLabelName(member.getKey())
                        && !Columns.isIdName(member.getKey()))
                .filter(member -> label == null || !member.getKey().equalsIgnoreCase(settings.label()))
                .map(Map.Entry::getValue)
                .toList();
        if (Layouts.sizeOf(cells.size(), settings) == null) {
            throw new FormatException("this JSON object has no \"board\" and no \"moves\"");
        }
        return board(Node.list(cells), settings);
    }

    private static Content board(Node node, Settings settings) {
        return BoardMaker.content(Shapes.sheet(node, settings), settings);
    }

    /** A board has three symbols at most, and none is a cell's name or a digit above 2. */
    private static boolean isMoves(Node node) {
        if (node.isLeaf()) {
            return MoveList.isMovesRatherThanBoard(node.text());
        }
        return node.depth() == 1
                && !node.items().isEmpty()
                && node.items().stream()
                        .allMatch(item -> item.isLeaf() && item.text().matches("\\d{1,3}|\\p{Alpha}\\d{1,2}"))
                && node.items().stream().anyMatch(item -> !item.text().matches("[012]+"));
    }

    private static Content moves(Node node, Settings settings) {
        return node.isLeaf() ? MoveList.parse(node.text(), settings) : MoveList.of(node.texts(), settings);
    }
}
