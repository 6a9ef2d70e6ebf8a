package dev.inarow.formats.typed;

import dev.inarow.Board;
import dev.inarow.Rules;
import dev.inarow.formats.Assumption;
import dev.inarow.formats.FormatException;
import dev.inarow.formats.Layout;
import dev.inarow.formats.input.Content;
import dev.inarow.formats.input.Layouts;
import dev.inarow.formats.input.RulesChoice;
import dev.inarow.formats.input.Settings;
import dev.inarow.formats.input.Size;
import dev.inarow.formats.input.Words;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.function.IntPredicate;

/** The last step for typed boards: from a sheet of cells to a board and its rules. */
public final class BoardMaker {
    private BoardMaker() {}

    public static Content content(Sheet sheet, Settings settings) {
        sheet.checkRectangle();
        if (sheet.width() == 2
                && sheet.height() > 2
                && settings.size() == null
                && settings.k() == null
                && new HashSet<>(sheet.rows()).size() == sheet.height()
                && sheet.cells().stream().allMatch(cell -> cell.matches("\\d+"))) {
            throw pairs("--size " + Words.size(2, sheet.height()) + " if they are a board");
        }
        List<Assumption> assumed = new ArrayList<>(sheet.assumed());
        Size flat = sheet.height() == 1 ? Layouts.sizeOf(sheet.width(), settings) : null;
        Layout given = settings.layout();
        Size size = flat != null
                ? flat
                : given != null && Layouts.byColumns(given)
                        ? new Size(sheet.height(), sheet.width())
                        : new Size(sheet.width(), sheet.height());
        if (flat != null && !flat.equals(settings.expectedSize())) {
            assumed.add(new Assumption(
                    "size", flat.toString(), "a list of " + flat.cells() + " cells is taken for " + flat));
        }
        Rules rules = RulesChoice.forSize(size, settings, assumed);
        List<Layout> layouts = given != null
                ? List.of(given)
                : flat != null && rules.hasGravity() ? List.of(Layout.values()) : List.of(Layout.ROWS);
        List<String> cells = sheet.cells();
        Symbols symbols = SymbolChoice.choose(List.of(cells), rules, layouts, settings, assumed);
        IntPredicate filled = i -> symbols.side(cells.get(i)) != null;
        if (layouts.size() > 1) {
            layouts = Layouts.best(size, List.of(filled));
            assumed.add(Layouts.assumption(layouts, true));
        } else if (given == null) {
            noteOtherLayout(rules, filled, assumed);
        }
        Board board = board(cells, size, layouts.get(0), symbols);
        return Content.of(rules, board, settings, assumed);
    }

    /** Pairs may be x,y or row,column, from 0 or 1, from the top or the bottom: too much to guess. */
    public static FormatException pairs(String otherwise) {
        return new FormatException(
                "these look like pairs of coordinates: write moves as cells, such as h8 i9, or add " + otherwise);
    }

    /** A grid is read as it is drawn, but programs often keep Connect Four on its side or upside down. */
    private static void noteOtherLayout(Rules rules, IntPredicate filled, List<Assumption> assumed) {
        Size size = Size.of(rules);
        if (size.equals(new Size(6, 7))) {
            Size turned = Size.of(Rules.connectFour());
            boolean topDown = !Layouts.isStacked(Layout.COLUMNS, turned, filled)
                    && Layouts.isStacked(Layout.COLUMNS_TOP_DOWN, turned, filled);
            assumed.add(new Assumption(
                    "layout",
                    "rows",
                    "the array is read as drawn, 6 wide and 7 high, but it is probably"
                            + " Connect Four stored by columns: if so, add --layout "
                            + (topDown ? "columns-top-down" : "columns")));
        } else if (rules.hasGravity()
                && !Layouts.isStacked(Layout.ROWS, size, filled)
                && Layouts.isStacked(Layout.ROWS_BOTTOM_UP, size, filled)) {
            assumed.add(new Assumption(
                    "layout",
                    "rows",
                    "the top row is taken to come first, but the pieces hang from it:"
                            + " if the board is upside down, add --layout rows-bottom-up"));
        }
    }

    public static Board board(List<String> cells, Size size, Layout layout, Symbols symbols) {
        return Board.of(
                        size.width(),
                        size.height(),
                        cell -> symbols.side(cells.get(Layouts.indexOf(layout, size, cell.column(), cell.row()))))
                .withNames(symbols.xName(), symbols.oName());
    }
}
