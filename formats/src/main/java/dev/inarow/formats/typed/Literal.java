package dev.inarow.formats.typed;

import dev.inarow.formats.FormatException;
import dev.inarow.formats.input.Refusal;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Parses the array literals of JSON, JavaScript, Python, numpy, Java and MATLAB into nested lists of strings. */
public final class Literal {
    private static final String OPENERS = "[({";
    private static final String CLOSERS = "])}";
    private static final int MAX_VALUES = 1_100_000;

    private final String text;
    private int at;
    private int values;

    private Literal(String text) {
        this.text = text;
    }

    /** Returns each outermost list in the text. Whatever stands between them, such as an assignment, is passed over. */
    public static List<Node> parse(String text) {
        Literal parser = new Literal(text);
        List<Node> lists = new ArrayList<>();
        while (parser.skipComments()) {
            int start = parser.at;
            char c = text.charAt(parser.at++);
            if (OPENERS.indexOf(c) >= 0) {
                Node list = parser.list(c, 1);
                // The brackets of a type or an index, as in int[6][7] or board[0], are no list.
                boolean attached = start > 0
                        && (Character.isLetterOrDigit(text.charAt(start - 1)) || text.charAt(start - 1) == ']');
                if (list.items().size() > 1
                        || (list.depth() > 1 && !list.items().isEmpty())
                        || (!attached && !list.items().isEmpty())) {
                    lists.add(list);
                }
            }
        }
        return lists;
    }

    /** Returns how many more brackets a line opens than it closes. */
    public static int balance(String line) {
        int depth = 0;
        for (int i = 0; i < line.length(); i++) {
            depth += OPENERS.indexOf(line.charAt(i)) >= 0 ? 1 : CLOSERS.indexOf(line.charAt(i)) >= 0 ? -1 : 0;
        }
        return depth;
    }

    private Node list(char opener, int depth) {
        if (depth > Refusal.MAX_NESTING) {
            throw new FormatException("arrays are nested past the limit of 64");
        }
        List<List<Node>> bySemicolon = new ArrayList<>(List.of(new ArrayList<>()));
        List<List<Node>> byLine = new ArrayList<>(List.of(new ArrayList<>()));
        boolean commaDue = false;
        while (skipComments()) {
            char c = text.charAt(at++);
            if (CLOSERS.indexOf(c) >= 0) {
                if (CLOSERS.indexOf(c) != OPENERS.indexOf(opener)) {
                    throw new FormatException("'" + opener + "' is closed by '" + c + "'");
                }
                if (text.startsWith(",  ", at - 4)) {
                    // Java prints a last cell that is a space this way. A trailing comma has one space at most.
                    bySemicolon.get(bySemicolon.size() - 1).add(Node.leaf(""));
                }
                return close(opener, bySemicolon, byLine);
            }
            if (c == ';' || c == '\n') {
                List<List<Node>> rows = c == ';' ? bySemicolon : byLine;
                if (!rows.get(rows.size() - 1).isEmpty()) {
                    rows.add(new ArrayList<>());
                }
            } else if (!Character.isWhitespace(c) && !(c == ',' && commaDue)) {
                // A comma with nothing before it is a hole, as JavaScript allows.
                Node item = c == ',' ? Node.leaf("") : item(c, depth);
                if (item != null) {
                    bySemicolon.get(bySemicolon.size() - 1).add(item);
                    byLine.get(byLine.size() - 1).add(item);
                }
                commaDue = c != ',';
            } else if (c == ',') {
                commaDue = false;
            }
        }
        throw new FormatException("'" + opener + "' is never closed: the array is cut short");
    }

    private static Node close(char opener, List<List<Node>> bySemicolon, List<List<Node>> byLine) {
        bySemicolon.removeIf(List::isEmpty);
        byLine.removeIf(List::isEmpty);
        List<Node> items = bySemicolon.isEmpty() ? List.of() : bySemicolon.get(0);
        boolean square = byLine.size() > 2
                && byLine.stream()
                        .allMatch(row -> row.size() == byLine.get(0).size()
                                && row.size() > 2
                                && row.get(0).isLeaf());
        if (bySemicolon.size() > 1 || square) {
            return Node.list((bySemicolon.size() > 1 ? bySemicolon : byLine)
                    .stream().map(Node::list).toList());
        }
        // A call such as array([...]) only wraps its argument.
        return opener == '(' && items.size() == 1 && !items.get(0).isLeaf() ? items.get(0) : Node.list(items);
    }

    /** Returns the item that starts with a character just read, or null for code such as {@code new} or {@code dtype=int}. */
    private @Nullable Node item(char first, int depth) {
        if (++values > MAX_VALUES) {
            throw Glyphs.tooManyCells();
        }
        if (OPENERS.indexOf(first) >= 0) {
            Node list = list(first, depth + 1);
            return list.items().isEmpty()
                            && at < text.length()
                            && text.substring(at, Math.min(text.length(), at + 2))
                                    .strip()
                                    .startsWith("{")
                    ? null
                    : list;
        }
        int start = at - 1;
        if (first == '"' || first == '\'' || first == '`') {
            int end = text.indexOf(first, at);
            if (end < 0) {
                throw new FormatException("a quote in the array is never closed");
            }
            at = end + 1;
            String quoted = text.substring(start + 1, end);
            return Node.leaf(quoted.equals("\\0") || quoted.equals("\\u0000") ? "" : quoted);
        }
        while (at < text.length()
                && !Character.isWhitespace(text.charAt(at))
                && ",;[](){}".indexOf(text.charAt(at)) < 0) {
            at++;
        }
        String word = text.substring(start, at);
        if (word.length() > 2 && word.startsWith("np.") && text.startsWith("(", at)) {
            // numpy 2 prints a cell as np.int64(1).
            Node call = list(text.charAt(at++), depth + 1);
            return call.items().size() == 1 && call.depth() == 1 ? call.items().get(0) : call;
        }
        boolean code = word.equals("new")
                || word.contains("=")
                || (at < text.length() && Character.isLetter(first) && OPENERS.indexOf(text.charAt(at)) >= 0)
                || word.equals("vec!");
        // Of an enum constant such as Cell.EMPTY, the last name is the symbol.
        return code
                ? null
                : Node.leaf(
                        Character.isLetter(first)
                                ? word.substring(Math.max(word.lastIndexOf('.'), word.lastIndexOf(':')) + 1)
                                : word);
    }

    /** Moves past a comment, if one starts here, and returns whether there is more text. */
    private boolean skipComments() {
        if (text.startsWith("//", at) || (text.startsWith("# ", at) && at + 2 < text.length() && isRemark())) {
            int end = text.indexOf('\n', at);
            at = end < 0 ? text.length() : end;
        }
        return at < text.length();
    }

    /** A hash may be a piece, so it starts a comment only after a row's end or before words. */
    private boolean isRemark() {
        int end = text.indexOf('\n', at);
        String rest = text.substring(at, Math.min(at + 200, end < 0 ? text.length() : end));
        return rest.chars().noneMatch(c -> CLOSERS.indexOf(c) >= 0 || c == ',') || Lookalikes.isProse(rest);
    }
}
