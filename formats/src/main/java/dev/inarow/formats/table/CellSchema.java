package dev.inarow.formats.table;

import dev.inarow.Board;
import dev.inarow.Legality;
import dev.inarow.Player;
import dev.inarow.Rules;
import dev.inarow.formats.Assumption;
import dev.inarow.formats.FormatException;
import dev.inarow.formats.Layout;
import dev.inarow.formats.input.Content;
import dev.inarow.formats.input.Layouts;
import dev.inarow.formats.input.RulesChoice;
import dev.inarow.formats.input.Settings;
import dev.inarow.formats.input.Size;
import dev.inarow.formats.input.Tokens;
import dev.inarow.formats.input.Words;
import dev.inarow.formats.typed.BoardMaker;
import dev.inarow.formats.typed.SymbolChoice;
import dev.inarow.formats.typed.Symbols;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A table with one column for each cell. The sample settles the symbols and the layout for all its rows. */
final class CellSchema implements Schema {
    final List<Integer> columns;
    final Rules rules;
    final Layout layout;

    private final Sample sample;
    private final Settings settings;
    private final int label;
    private final List<Assumption> assumed = new ArrayList<>();

    /** The sample's boards that have only the table's symbols. */
    private final List<List<String>> boards;

    /** Grows only while the rows so far have shown fewer than three symbols, and are read one at a time. */
    private volatile Symbols symbols;

    /** One player or none, worked out when it is first needed. */
    private volatile @Nullable List<Player> evidentStarters;

    private CellSchema(Sample sample, List<Integer> columns, Set<String> alphabet, Settings settings) {
        this.sample = sample;
        this.columns = columns;
        this.settings = settings;
        Size size = Objects.requireNonNull(Layouts.sizeOf(columns.size(), settings));
        rules = RulesChoice.forSize(size, settings, assumed);
        Map<String, Boolean> known = new HashMap<>();
        boards = new ArrayList<>(sample.rows().stream()
                .map(this::cells)
                .filter(cells -> cells.stream()
                        .allMatch(cell -> known.computeIfAbsent(cell, unused -> alphabet.contains(Tokens.key(cell)))))
                .toList());
        List<Layout> layouts = settings.layout() != null
                ? List.of(settings.layout())
                : rules.hasGravity()
                        ? List.of(Layout.values())
                        : List.of(Objects.requireNonNullElse(ColumnNames.layout(columns, sample, size), Layout.ROWS));
        Symbols chosen = SymbolChoice.choose(boards, rules, layouts, settings, assumed);
        symbols = chosen;
        if (layouts.size() > 1) {
            layouts = Layouts.best(
                    size,
                    boards.stream()
                            .<IntPredicate>map(cells -> i -> chosen.side(cells.get(i)) != null)
                            .toList());
        }
        if (settings.layout() == null) {
            assumed.add(Layouts.assumption(layouts, rules.hasGravity()));
        }
        layout = layouts.get(0);
        label = LabelColumn.choose(sample, columns, settings, assumed);
    }

    /** Returns the choice of columns under which the most rows make sense, or null if no columns look like cells. */
    static @Nullable CellSchema find(Sample sample, Settings settings) {
        Set<String> alphabet = CellColumns.alphabet(sample);
        List<List<Integer>> candidates =
                CellColumns.candidates(sample, alphabet, LabelColumn.given(sample, settings), settings);
        CellSchema best = null;
        for (List<Integer> columns : candidates) {
            CellSchema schema = new CellSchema(sample, columns, alphabet, settings);
            best = best == null || schema.sense() > best.sense() ? schema : best;
        }
        return best;
    }

    /** Returns the share of the sample's boards that play can reach. */
    double sense() {
        return boards.stream()
                        .filter(cells -> rules.judge(board(cells)).legality() != Legality.ILLEGAL)
                        .count()
                / (double) Math.max(1, sample.rows().size());
    }

    @Override
    public int label() {
        return label;
    }

    Symbols symbols() {
        return symbols;
    }

    /** Returns whether rows can be read in any order: none of them can bring a new symbol. */
    boolean isSettled() {
        return symbols.sides().containsValue(Player.X)
                && symbols.sides().containsValue(Player.O)
                && (!symbols.blanks().isEmpty() || settings.empty() != null);
    }

    /** Returns how the sample most often spells each symbol, by its key. */
    Map<String, String> spellings() {
        Map<String, Integer> counts = new HashMap<>();
        boards.forEach(cells -> cells.forEach(cell -> counts.merge(cell, 1, Integer::sum)));
        Map<String, String> spellings = new HashMap<>();
        counts.entrySet().stream()
                .sorted(Map.Entry.comparingByValue())
                .forEach(entry -> spellings.put(Tokens.key(entry.getKey()), entry.getKey()));
        return spellings;
    }

    @Override
    public Content content(List<String> fields) {
        List<String> cells = cells(fields);
        for (int i = 0; i < cells.size(); i++) {
            if (!isKnown(cells.get(i)) && !(!isSettled() && learn(cells))) {
                throw new FormatException("column "
                        + Words.quote(
                                sample.header().isEmpty()
                                        ? String.valueOf(columns.get(i) + 1)
                                        : sample.name(columns.get(i)))
                        + " holds " + Words.quote(cells.get(i)) + ", which is neither empty nor a player's symbol ("
                        + symbols.xName() + " or " + symbols.oName() + ")");
            }
        }
        return content(board(cells));
    }

    Content content(Board board) {
        return Content.of(rules, board, settings, assumed).withLikelyFirst(likelyFirst());
    }

    private boolean isKnown(String cell) {
        return symbols.blanks().contains(cell)
                || symbols.side(cell) != null
                || symbols.blanks().contains(Tokens.key(cell))
                || (settings.empty() != null && Tokens.key(cell).equals(Tokens.key(settings.empty())));
    }

    /** Takes in a symbol that the sample lacked, if the rows so far still make sense with it. */
    private boolean learn(List<String> cells) {
        List<List<String>> more = new ArrayList<>(boards);
        more.add(cells);
        symbols = SymbolChoice.choose(more, rules, List.of(layout), settings, new ArrayList<>());
        boards.add(cells);
        return true;
    }

    /** Returns the player who began nearly all the sample's boards that show who did. */
    private @Nullable Player likelyFirst() {
        List<Player> starters = evidentStarters;
        if (starters == null) {
            List<Player> shown = boards.stream()
                    .map(cells -> rules.judge(board(cells)).starters())
                    .filter(possible -> possible.size() == 1)
                    .map(possible -> possible.get(0))
                    .toList();
            starters = Stream.of(Player.values())
                    .filter(player -> 10 * Collections.frequency(shown, player) > 9 * shown.size())
                    .toList();
            evidentStarters = isSettled() ? starters : null;
        }
        return starters.isEmpty() ? null : starters.get(0);
    }

    private List<String> cells(List<String> fields) {
        List<String> cells = new ArrayList<>(columns.size());
        columns.forEach(column -> cells.add(Dialect.cell(fields.get(column))));
        return cells;
    }

    private Board board(List<String> cells) {
        return BoardMaker.board(cells, Size.of(rules), layout, symbols);
    }
}
