package dev.inarow.formats.records;

import dev.inarow.Cell;
import dev.inarow.Game;
import dev.inarow.Move;
import dev.inarow.Player;
import dev.inarow.Rules;
import dev.inarow.formats.Assumption;
import dev.inarow.formats.FormatException;
import dev.inarow.formats.input.Content;
import dev.inarow.formats.input.Lines;
import dev.inarow.formats.input.RawLine;
import dev.inarow.formats.input.Refusal;
import dev.inarow.formats.input.RulesChoice;
import dev.inarow.formats.input.Settings;
import dev.inarow.formats.input.Source;
import dev.inarow.formats.input.Tokens;
import dev.inarow.formats.input.Words;
import dev.inarow.formats.typed.Cleaner;
import dev.inarow.formats.typed.Glyphs;
import dev.inarow.formats.typed.Lookalikes;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads move lists: columns as digits or with separators, cells, numbered pairs, or any of those inside a URL. */
public final class MoveList {
    private static final int MAX_MOVES = 1_100_000;
    private static final Pattern IN_URL = Pattern.compile("[?&#](?:pos|moves|position)=([^&#\\s]*)");
    private static final Pattern TURN_NUMBER =
            Pattern.compile("(?<![\\w.])\\d{1,7}[.)](?:\\.\\.)?(?=\\s+\\S|\\p{Alpha})");
    private static final Pattern RESULT = Pattern.compile("\\s(1-0|0-1|1/2-1/2|½-½|\\*)$");
    private static final Pattern LABELLED = Pattern.compile("([^\\s,;]++)[\\s,;]++([^\\s,;]++)");
    private static final Pattern BRACKETED = Pattern.compile("([\\[(][^\\])]*+[\\])])[\\s,;]++(\\S++)");
    private static final Pattern MOVE =
            Pattern.compile("(?i)(pass)|([a-z]{1,3}\\d{1,4})(?!\\d)|((?<![\\w])-?\\d++)(?:\\.0++)?");
    private static final Pattern LABELLED_DIGITS = Pattern.compile("\\s*+\\d{3,}+[\\s,;]++[^\\s,;]++\\s*+");
    private static final int LINES_AHEAD = 50;
    private static final String SEPARATORS = " \t,;-[]()\"'>→|/";

    private MoveList() {}

    public static void read(Lines lines, Source source) throws IOException {
        boolean labels = false;
        for (RawLine line = lines.next(); line != null; line = lines.next()) {
            String text = line.text();
            if (isRemark(text)) {
                continue;
            }
            // Only where the format was detected: a program that asks line by line gets an answer to each.
            if (source.records() == 0
                    && source.settings().format() == null
                    && Lookalikes.isProse(text)
                    && !isMoves(text)) {
                continue;
            }
            StringBuilder game = new StringBuilder(text);
            // Numbered turns may run over several lines.
            boolean numbered =
                    source.settings().format() == null && text.stripLeading().startsWith("1.");
            for (RawLine more = numbered ? lines.next() : null; more != null; more = lines.next()) {
                if (!more.text().matches("\\s*(?!1\\.)\\d+\\..*") || game.length() > Refusal.MAX_RECORD_BYTES) {
                    lines.giveBack(List.of(more));
                    break;
                }
                game.append(' ').append(more.text());
            }
            labels = labels || isLabelledDigits(text) || (source.records() == 0 && hasLabelledDigitsAhead(lines));
            boolean labelled = labels;
            source.emit(line.number(), () -> parse(game.toString(), labelled, source.settings()));
        }
    }

    /** Alone, {@code 7 2} is two moves. Among lines such as {@code 4453 -2}, it is one move and its label. */
    private static boolean isLabelledDigits(String line) {
        return LABELLED_DIGITS.matcher(line).matches();
    }

    /** Looks only at lines that have arrived, so that a pipe is still answered at once. */
    private static boolean hasLabelledDigitsAhead(Lines lines) {
        List<RawLine> ahead = Stream.generate(lines::nextIfReady)
                .takeWhile(Objects::nonNull)
                .limit(LINES_AHEAD)
                .toList();
        lines.giveBack(ahead);
        return ahead.stream().anyMatch(line -> isLabelledDigits(line.text()));
    }

    public static boolean isRemark(String line) {
        String text = line.strip();
        return text.isEmpty() || text.startsWith("#") || text.startsWith("//") || text.startsWith("```");
    }

    /** Returns whether a field is moves, and not a board in the digits 0 to 2, which would read as moves too. */
    public static boolean isMovesRatherThanBoard(String field) {
        return isMoves(field) && !field.matches("[-012\\s,;/\\[\\].]*");
    }

    /** Returns whether a line can be read as moves. */
    public static boolean isMoves(String line) {
        try {
            return !words(split(line, false).moves(), true).isEmpty();
        } catch (FormatException notMoves) {
            return false;
        }
    }

    public static Content parse(String line, Settings settings) {
        return parse(line, false, settings);
    }

    private static Content parse(String line, boolean labelled, Settings settings) {
        Labelled parts = split(line, labelled);
        return of(words(parts.moves(), !parts.moves().contains("[")), settings).withLabel(parts.label());
    }

    private record Labelled(String moves, @Nullable String label) {}

    private static Labelled split(String line, boolean labelled) {
        String text = Cleaner.clean(line).strip();
        Matcher url = IN_URL.matcher(text);
        if (url.find()) {
            List<String> after = Glyphs.words(text.substring(url.end()).replaceFirst("^\\S*", ""));
            return new Labelled(url.group(1).replaceAll("%2[Cc0]|\\+", " "), after.isEmpty() ? null : after.get(0));
        }
        Matcher result = RESULT.matcher(text);
        String label = result.find() ? result.group(1) : null;
        text = label == null ? text : text.substring(0, result.start());
        if (TURN_NUMBER.matcher(text).lookingAt()) {
            return new Labelled(TURN_NUMBER.matcher(text).replaceAll(" "), label);
        }
        Matcher two = (text.startsWith("[") || text.startsWith("(") ? BRACKETED : LABELLED).matcher(text);
        return label == null
                        && two.matches()
                        && ((labelled && two.group(1).matches("\\d+")) || isLabel(two.group(1), two.group(2)))
                ? new Labelled(two.group(1), two.group(2))
                : new Labelled(text, label);
    }

    /** Of two words the second is a label, unless it is one more move like the first. */
    private static boolean isLabel(String first, String second) {
        boolean cells = first.matches("(?s).*\\p{Alpha}.*");
        if (cells) {
            return !second.matches("(?i)(?:[a-z]{1,3}\\d{1,4}|pass)++");
        }
        return first.length() > 2 || !second.matches("\\d{1,2}") || (first.length() == 2 && !first.matches("1\\d"));
    }

    /** Cuts text into moves. A lone run of digits is one column each, where digits may be packed. */
    private static List<String> words(String text, boolean packed) {
        List<String> words = new ArrayList<>();
        Matcher move = MOVE.matcher(text).useTransparentBounds(true);
        for (int at = 0; at < text.length(); ) {
            if (move.region(at, text.length()).lookingAt()) {
                words.add(move.group(3) != null ? move.group(3) : move.group());
                at = move.end();
            } else if (SEPARATORS.indexOf(text.charAt(at)) >= 0) {
                at++;
            } else {
                throw new FormatException("cannot read a move at character " + (at + 1) + ", "
                        + Words.quote(text.substring(at)) + ": write columns as 4453 or cells as h8 i9");
            }
            checkLength(words.size());
        }
        if (packed && words.size() == 1 && Character.isDigit(words.get(0).charAt(0))) {
            checkLength(words.get(0).length());
            return Glyphs.characters(words.get(0));
        }
        return words;
    }

    private static void checkLength(int moves) {
        if (moves > MAX_MOVES) {
            throw new FormatException("there are more moves than the limit of a 1,000x1,000 board allows");
        }
    }

    /** Makes a game of moves that are already apart. */
    static Content of(List<String> words, Settings settings) {
        List<Assumption> assumed = new ArrayList<>();
        boolean columns = words.stream().anyMatch(MoveList::isColumn);
        boolean cells = words.stream().anyMatch(word -> !isColumn(word));
        if (columns && cells) {
            throw new FormatException("the list mixes columns and cells, at "
                    + Words.quote(words.stream()
                            .filter(word -> isColumn(word) != isColumn(words.get(0)))
                            .findFirst()
                            .orElseThrow()));
        }
        Rules rules = RulesChoice.forMoves(columns, cells, settings, assumed);
        if (columns && !rules.hasGravity()) {
            throw new FormatException(
                    "the moves are columns, but this game has no gravity: write cells such as b2, or add --gravity");
        }
        int base = columns ? base(words, rules, settings, assumed) : 1;
        List<Move> moves = new ArrayList<>();
        for (String word : words) {
            moves.add(
                    columns
                            ? Move.drop(column(word) - base)
                            : word.equalsIgnoreCase("pass") ? Move.pass() : Move.at(Cell.parse(word)));
        }
        Game game = Game.of(rules, moves);
        Player first = RulesChoice.first(game.setup(), settings);
        return Content.of(first == null ? game : game.withFirst(first), null, assumed);
    }

    private static boolean isColumn(String word) {
        return !word.isEmpty() && !Character.isLetter(word.charAt(0));
    }

    private static int column(String word) {
        String number = Tokens.name(word);
        if (!number.matches("-?\\d{1,4}")) {
            throw new FormatException(Words.quote(word) + " is not a column");
        }
        return Integer.parseInt(number);
    }

    private static int base(List<String> words, Rules rules, Settings settings, List<Assumption> assumed) {
        if (settings.base() != null) {
            return settings.base();
        }
        Set<Integer> columns =
                new HashSet<>(words).stream().map(MoveList::column).collect(Collectors.toSet());
        if (columns.contains(0)) {
            assumed.add(new Assumption("base", "0", "the list holds a 0, so columns are counted from 0"));
            return 0;
        }
        if (!columns.contains(rules.width())) {
            assumed.add(new Assumption("base", "1", "columns are taken to be counted from 1"));
        }
        return 1;
    }
}
