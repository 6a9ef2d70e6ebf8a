package dev.inarow.formats.records;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.inarow.Board;
import dev.inarow.Cell;
import dev.inarow.Game;
import dev.inarow.Move;
import dev.inarow.Player;
import dev.inarow.Rules;
import dev.inarow.formats.Assumption;
import dev.inarow.formats.FormatException;
import dev.inarow.formats.input.Content;
import dev.inarow.formats.input.Decoder;
import dev.inarow.formats.input.RulesChoice;
import dev.inarow.formats.input.Settings;
import dev.inarow.formats.input.Size;
import dev.inarow.formats.input.Source;
import dev.inarow.formats.input.Words;
import dev.inarow.formats.records.SgfParser.Property;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads SGF games: the size, the rule, the setup stones, the moves of the main line, and the result. */
public final class Sgf {
    private static final int HEAD_BYTES = 1 << 16;
    private static final int LETTERS = 26;

    /** Up to this size {@code tt} is a pass; beyond it, a point. */
    private static final int MAX_SIDE_WITH_PASS = 19;

    private final List<Property> properties;
    private final Size size;

    private Sgf(List<Property> properties, Settings settings) {
        this.properties = properties;
        String[] sides = value("SZ").split(":", -1);
        if (!value("SZ").matches("|\\d{1,9}(?::\\d{1,9})?")) {
            throw new FormatException("SZ[" + value("SZ") + "] is not a size");
        }
        size = sides[0].isEmpty()
                ? Objects.requireNonNullElse(settings.expectedSize(), Size.of(Rules.gomoku()))
                : new Size(Integer.parseInt(sides[0]), Integer.parseInt(sides[sides.length - 1]));
    }

    public static void read(InputStream in, Source source) throws IOException {
        byte[] head = in.readNBytes(HEAD_BYTES);
        SgfParser parser =
                new SgfParser(new InputStreamReader(Decoder.rejoin(head, 0, head.length, in), charset(head)));
        while (true) {
            List<Property> properties = parser.next();
            if (properties == null) {
                return;
            }
            source.emit(parser.treeLine(), () -> new Sgf(properties, source.settings()).content(source.settings()));
        }
    }

    /** The encoding must be known before parsing, since the second byte of a GBK character can be a bracket. */
    private static Charset charset(byte[] head) {
        if (Decoder.isUtf8(head, 0, head.length)) {
            return UTF_8;
        }
        Matcher declared =
                Pattern.compile("CA\\[(\\w[\\w-]*)\\]").matcher(new String(head, StandardCharsets.ISO_8859_1));
        if (declared.find()
                && Charset.isSupported(declared.group(1))
                && !declared.group(1).matches("(?i)utf.*|gb.*")) {
            return Charset.forName(declared.group(1));
        }
        int high = 0;
        int paired = 0;
        for (int i = 1; i < head.length; i++) {
            high += head[i] < 0 ? 1 : 0;
            paired += head[i] < 0 && head[i - 1] < 0 ? 1 : 0;
        }
        // Accented letters stand alone among ASCII; Chinese comes in runs.
        return 3 * paired > high && Charset.isSupported("GBK") ? Charset.forName("GBK") : StandardCharsets.ISO_8859_1;
    }

    private Content content(Settings settings) {
        List<Assumption> assumed = new ArrayList<>();
        Rules named = GomokuFamily.named(value("RU"));
        String reason = (value("RU").isEmpty()
                        ? "the record names no rule"
                        : "the rule " + Words.quote(value("RU")) + " is unknown")
                + (value("GM").matches("4?") ? "" : " and GM[" + value("GM") + "] is not gomoku's")
                + ", so it is taken for gomoku";
        Rules rules = named != null
                ? RulesChoice.stated(size, named, settings)
                : RulesChoice.choose(size, Rules.gomoku(), reason, settings, assumed);
        Map<Cell, Player> setup = new HashMap<>();
        List<Move> moves = new ArrayList<>();
        Player first = null;
        for (Property property : properties) {
            Player player = property.name().endsWith("B") ? Player.X : Player.O;
            if (property.name().length() == 1) {
                boolean pass = property.value().isEmpty()
                        || (property.value().equals("tt")
                                && Math.max(size.width(), size.height()) <= MAX_SIDE_WITH_PASS);
                moves.add((pass ? Move.pass() : Move.at(point(property, property.value()))).by(player));
                first = first == null ? player : first;
            } else if (property.name().startsWith("A") && !property.value().isEmpty()) {
                if (!moves.isEmpty()) {
                    throw new FormatException(
                            describe(property) + " changes the board in mid-game, which no move can do");
                }
                place(property, property.name().equals("AE") ? null : player, setup);
            } else if (property.name().equals("PL") && moves.isEmpty()) {
                first = property.value().matches("(?i)w.*|2") ? Player.O : Player.X;
            }
        }
        Board names = rules.start().board();
        Board board =
                Board.of(size.width(), size.height(), setup::get).withNames(names.name(Player.X), names.name(Player.O));
        Player byCount = board.count(Player.X) > board.count(Player.O) ? Player.O : Player.X;
        Game game = Game.of(rules, moves).withSetup(board).withFirst(first == null ? byCount : first);
        return Content.of(game, recorded(board), assumed);
    }

    /** A setup value is a point, or two corners of a rectangle. */
    private void place(Property property, @Nullable Player player, Map<Cell, Player> setup) {
        String[] corners = property.value().split(":", 2);
        Cell from = point(property, corners[0]);
        Cell to = point(property, corners[corners.length - 1]);
        for (int column = Math.min(from.column(), to.column());
                column <= Math.max(from.column(), to.column());
                column++) {
            for (int row = Math.min(from.row(), to.row()); row <= Math.max(from.row(), to.row()); row++) {
                if (column >= size.width() || row < 0) {
                    throw new FormatException(describe(property) + " is off the " + size + " board");
                }
                setup.compute(new Cell(column, row), (cell, old) -> player);
            }
        }
    }

    private Cell point(Property property, String letters) {
        if (!letters.matches("[a-zA-Z]{2}")) {
            throw new FormatException(describe(property) + " has a bad coordinate: a point is two letters, such as hh");
        }
        String point = Math.max(size.width(), size.height()) <= LETTERS ? letters.toLowerCase(Locale.ROOT) : letters;
        return new Cell(coordinate(point.charAt(0)), size.height() - 1 - coordinate(point.charAt(1)));
    }

    private static int coordinate(char letter) {
        return letter >= 'a' ? letter - 'a' : letter - 'A' + LETTERS;
    }

    private @Nullable String recorded(Board board) {
        String result = value("RE").toLowerCase(Locale.ROOT);
        if (result.matches("b|b\\+.*|black.*|1-0|黑.*[胜勝].*")) {
            return board.name(Player.X);
        }
        if (result.matches("w|w\\+.*|white.*|0-1|白.*[胜勝].*")) {
            return board.name(Player.O);
        }
        return result.matches("0|draw|jigo|1/2-1/2|.*[和平].*") ? Content.DRAW : null;
    }

    private String value(String name) {
        return properties.stream()
                .filter(property -> property.name().equals(name))
                .map(Property::value)
                .findFirst()
                .orElse("");
    }

    private static String describe(Property property) {
        return property.name() + "[" + property.value() + "] on line " + property.line();
    }
}
