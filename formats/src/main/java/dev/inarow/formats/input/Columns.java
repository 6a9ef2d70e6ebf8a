package dev.inarow.formats.input;

import java.util.List;
import java.util.Locale;
import java.util.Set;

/** What the name of a table's column, or of a JSON key, says about it. */
public final class Columns {
    private static final List<String> LABELS = List.of(
            "label", "class", "winner", "result", "outcome", "target", "score", "value", "eval", "win", "won", "y");
    private static final Set<String> IDS =
            Set.of("", "id", "index", "idx", "no", "nr", "n", "#", "row", "game", "name", "unnamed: 0", "ply");
    private static final Set<String> TURNS =
            Set.of("turn", "next", "mark", "player", "to_move", "to move", "side", "current_player");

    private Columns() {}

    public static boolean isLabelName(String name) {
        return labelRank(name) >= 0;
    }

    /** Returns 0 for the surest name of a label, more for the less sure, and -1 for any other name. */
    public static int labelRank(String name) {
        return LABELS.indexOf(name.strip().toLowerCase(Locale.ROOT));
    }

    /** Returns whether a column says who is to move. */
    public static boolean isTurnName(String name) {
        return TURNS.contains(name.strip().toLowerCase(Locale.ROOT));
    }

    /** Returns whether a column is known to be neither a cell nor a label. */
    public static boolean isIdName(String name) {
        String lower = name.strip().toLowerCase(Locale.ROOT);
        return IDS.contains(lower) || isTurnName(name) || lower.endsWith("_id") || lower.endsWith(" id");
    }
}
