package dev.inarow.formats.typed;

import dev.inarow.formats.FormatException;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A value of an array literal or of JSON: a leaf with text, a list of items, or an object with named members. */
public record Node(@Nullable String leafText, List<Node> items, Map<String, Node> members) {
    private static final Node[] ASCII = new Node[128];

    static {
        for (char c = 0; c < ASCII.length; c++) {
            ASCII[c] = new Node(String.valueOf(c), List.of(), Map.of());
        }
    }

    public static Node leaf(String text) {
        return text.length() == 1 && text.charAt(0) < ASCII.length
                ? ASCII[text.charAt(0)]
                : new Node(text, List.of(), Map.of());
    }

    public static Node list(List<Node> items) {
        return new Node(null, items, Map.of());
    }

    public static Node object(Map<String, Node> members) {
        return new Node(null, List.of(), members);
    }

    public boolean isLeaf() {
        return leafText != null;
    }

    public String text() {
        if (leafText == null) {
            throw new FormatException("there is a list or an object where a single value should be");
        }
        return leafText;
    }

    public List<String> texts() {
        return items.stream().map(Node::text).toList();
    }

    /** Returns how many lists deep the first leaf lies. */
    public int depth() {
        return isLeaf() ? 0 : 1 + (items.isEmpty() ? 0 : items.get(0).depth());
    }

    /** Returns the first of these members that is present and not null. Names are in lower case. */
    public @Nullable Node member(String... names) {
        for (String name : names) {
            Node member = members.get(name);
            if (member != null && !"null".equals(member.leafText)) {
                return member;
            }
        }
        return null;
    }
}
