package dev.inarow.formats.typed;

import dev.inarow.formats.input.Settings;
import dev.inarow.formats.input.Source;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Paragraphs that are array literals: how to know one, and the boards in it. */
final class Literals {
    private Literals() {}

    static boolean isLiteral(List<TextRow> rows) {
        for (TextRow row : rows) {
            String text = row.text().strip();
            int open = IntStream.range(0, text.length())
                    .filter(i -> "[({".indexOf(text.charAt(i)) >= 0)
                    .findFirst()
                    .orElse(-1);
            if (open < 0) {
                continue;
            }
            String rest = text.substring(open);
            List<String> boxes = Glyphs.boxes(
                    rest.substring(0, Math.min(rest.length(), 100_000)).replaceFirst("(?<=[\\])]) *\\d+$", ""));
            if (!boxes.isEmpty() && boxes.stream().allMatch(box -> box.strip().length() <= 2)) {
                return false;
            }
            // A bracket in a title or a prompt, such as "Choose (1-7):", opens no array.
            boolean code = open == 0
                    || text.substring(0, open).contains("=")
                    || rest.matches("(?s).\\s*[\\[({].*")
                    || rest.matches("(?s)\\[\\]\\[.*|\\[\\d+\\].*=.*");
            boolean aside = Literal.balance(text) == 0
                    && Lookalikes.isProse(rest)
                    && !rest.contains(",")
                    && !rest.contains("[[");
            if ((code && !aside)
                    || (Literal.balance(text) > 0 && rest.length() == 1)
                    || (rest.startsWith("[")
                            && rest.chars().filter(c -> c == ',').count() >= 8)) {
                return true;
            }
        }
        return false;
    }

    /** Returns a paragraph's one list, or its lists as the rows of one. */
    static Node one(List<TextRow> rows) {
        List<Node> lists = Literal.parse(TextRow.join(rows));
        return lists.size() == 1 ? lists.get(0) : Node.list(lists);
    }

    /** Emits every board in a paragraph. */
    static void read(List<TextRow> rows, Source source) {
        Settings settings = source.settings();
        long line = rows.get(0).line();
        List<Node> boards = new ArrayList<>();
        try {
            List<Node> lists = Literal.parse(TextRow.join(withoutCommentMarks(rows)));
            // Rows printed one under another, with no brackets around them all.
            boolean printedRows = lists.size() > 1
                    && lists.stream().allMatch(list -> list.depth() == 1)
                    && !Shapes.holdsBoards(Node.list(lists), settings);
            boolean nested = lists.stream().anyMatch(list -> list.depth() > 1);
            for (Node list : printedRows ? List.of(Node.list(lists)) : lists) {
                if (!nested || list.items().size() > 2 || list.depth() > 1) {
                    boards.addAll(Shapes.holdsBoards(list, settings) ? list.items() : List.of(list));
                }
            }
        } catch (IllegalArgumentException unreadable) {
            source.fail(line, unreadable.getMessage());
            return;
        }
        if (boards.isEmpty()) {
            source.fail(line, "the array is empty");
        }
        boards.forEach(board -> source.emit(line, () -> BoardMaker.content(Shapes.sheet(board, settings), settings)));
    }

    private static List<TextRow> withoutCommentMarks(List<TextRow> rows) {
        boolean commented = rows.stream()
                .allMatch(row -> row.text().stripLeading().startsWith("#")
                        || row.text().stripLeading().startsWith("//"));
        return commented
                ? rows.stream()
                        .map(row -> row.with(row.text().replaceFirst("^\\s*(?:#|//)", "")))
                        .toList()
                : rows;
    }
}
