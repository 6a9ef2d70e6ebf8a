package dev.inarow.formats.typed;

import dev.inarow.Player;
import dev.inarow.formats.input.Settings;
import dev.inarow.formats.input.Tokens;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Step 5 for typed boards, and for tables too: which symbols are empty cells, and which the two players.
 *
 * @param sides the {@linkplain Tokens#key keys} of the players' symbols; every other symbol seen is empty
 * @param blanks the keys of the empty symbols
 */
public record Symbols(Map<String, Player> sides, Set<String> blanks, String xName, String oName) {
    private static final Set<String> ALWAYS_BLANK = Set.of(
            "", ".", "_", "·", "⋅", "∙", "・", "null", "none", "nil", "nan", "undefined", "empty", "blank", "..", "--");

    /** Empty unless the board needs them as pieces, the surest first. */
    private static final List<String> USUALLY_BLANK = List.of(
            "-",
            "⬜",
            "▫",
            "□",
            "◻",
            "☐",
            "▢",
            "➖",
            "➕",
            "十",
            ":white_large_square:",
            "0",
            "e",
            "b",
            "+",
            ",",
            "⬛",
            "◼",
            "▪",
            ":black_large_square:",
            "⚪",
            ":white_circle:",
            "•");

    /** Symbols that are players whenever they meet. */
    private static final List<Set<String>> RIVALS = List.of(
            Set.of("x", "o"),
            Set.of("r", "y"),
            Set.of("b", "w"),
            Set.of("r", "b"),
            Set.of("red", "yellow"),
            Set.of("black", "white"),
            Set.of("❌", "⭕"),
            Set.of(":x:", ":o:"),
            Set.of("🔴", "🟡"),
            Set.of(":red_circle:", ":yellow_circle:"),
            Set.of("⚫", "⚪"),
            Set.of(":black_circle:", ":white_circle:"),
            Set.of("●", "○"),
            Set.of("+", "-"));

    /** Returns whose piece a cell is, or null if it is empty or unknown. */
    public @Nullable Player side(String cell) {
        Player exact = sides.get(cell);
        return exact != null || blanks.contains(cell) ? exact : sides.get(Tokens.key(cell));
    }

    /** Returns the keys that are sure to be empty cells among these. With three left over, one more must be. */
    static Set<String> knownBlanks(Set<String> keys, Settings settings) {
        Set<String> blanks = new LinkedHashSet<>(keys);
        if (settings.empty() != null) {
            blanks.retainAll(List.of("", Tokens.key(settings.empty())));
            return blanks;
        }
        blanks.retainAll(ALWAYS_BLANK);
        Set<String> rest = new HashSet<>(keys);
        rest.removeAll(blanks);
        if (isZeroForO(keys, settings)) {
            rest.remove("0");
        }
        Set<String> rivals = rivals(rest);
        for (String usual : USUALLY_BLANK) {
            boolean wanted = rest.size() > 2 || usual.equals("-") || (blanks.isEmpty() && isBlankBeside(usual, rest));
            if (wanted
                    && !rivals.contains(usual)
                    && (blanks.isEmpty() || !Character.isLetter(usual.charAt(0)))
                    && rest.remove(usual)) {
                blanks.add(usual);
            }
        }
        return blanks;
    }

    private static boolean isBlankBeside(String usual, Set<String> keys) {
        return !usual.equals("b") || keys.size() == 1 || keys.contains("x") || keys.contains("o");
    }

    /** Returns the two keys that are known to play each other, or none. */
    static Set<String> rivals(Set<String> keys) {
        return RIVALS.stream().filter(keys::containsAll).findFirst().orElse(Set.of());
    }

    /** A zero among X and dots is a typed O. */
    static boolean isZeroForO(Set<String> keys, Settings settings) {
        return keys.contains("0")
                && keys.contains("x")
                && (settings.empty() != null
                        ? !Tokens.key(settings.empty()).equals("0")
                        : keys.contains("-") || keys.stream().anyMatch(ALWAYS_BLANK::contains));
    }

    /** Returns whether some visible symbol among these stands for an empty cell. */
    static boolean hasMarkedBlank(Collection<String> cells, Settings settings) {
        Set<String> keys = new HashSet<>(cells).stream().map(Tokens::key).collect(Collectors.toSet());
        boolean spaces = keys.contains("");
        keys.remove("");
        // Beside real gaps, a zero or a white disc is more likely a piece.
        return !knownBlanks(keys, settings).isEmpty()
                && (!spaces || keys.size() > 2 || keys.stream().anyMatch(ALWAYS_BLANK::contains) || keys.contains("-"));
    }

    /** Counts the symbols beyond two players and a blank. */
    static int excess(Set<String> keys, Settings settings) {
        Set<String> blanks = knownBlanks(keys, settings);
        int merged = isZeroForO(keys, settings) && keys.contains("o") ? 1 : 0;
        return Math.max(
                0, keys.size() - blanks.size() - merged - (blanks.isEmpty() && settings.empty() == null ? 3 : 2));
    }

    /** Returns whether a cell looks like several run together, rather than one glyph, number or word. */
    public static boolean isClump(String key) {
        if (key.codePointCount(0, key.length()) <= 1 || ALWAYS_BLANK.contains(key)) {
            return false;
        }
        boolean word = key.matches("[+-]?[1-9]|[a-z]{1,8}[0-9]|:\\w+:|[\\p{L}.]*\\p{L}{2,}")
                && !key.matches("[xobe.]+|[ry.]+|[bw.]+|\\..*|.*\\.\\..*");
        return !word;
    }
}
