package dev.inarow;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A place on a board, or off it. Cells sort by column, then row.
 *
 * @param column counted from 0 at the left
 * @param row counted from 0 at the bottom
 */
public record Cell(int column, int row) implements Comparable<Cell> {
    private static final int LETTERS = 26;

    /**
     * Reads a name such as {@code h8}, in either case. {@code a1} is the bottom left, and columns run {@code a} to
     * {@code z}, then {@code aa}, with no letter skipped.
     *
     * @throws IllegalArgumentException if the text is not letters followed by a number
     */
    public static Cell parse(String name) {
        Matcher parts = Name.PATTERN.matcher(name.strip().toLowerCase(Locale.ROOT));
        if (!parts.matches()) {
            throw new InvalidInputException(
                    "'" + name + "' is not a cell: write a column letter and a row number, such as h8");
        }
        int column = parts.group(1).chars().reduce(0, (sum, letter) -> sum * LETTERS + letter - 'a' + 1);
        return new Cell(column - 1, Integer.parseInt(parts.group(2)) - 1);
    }

    /** Returns the letters of this cell's column, such as {@code h}, or {@code ?} left of the board. */
    public String columnName() {
        StringBuilder letters = new StringBuilder();
        for (int rest = column; rest >= 0; rest = rest / LETTERS - 1) {
            letters.insert(0, (char) ('a' + rest % LETTERS));
        }
        return column < 0 ? "?" : letters.toString();
    }

    @Override
    public int compareTo(Cell other) {
        return column != other.column ? Integer.compare(column, other.column) : Integer.compare(row, other.row);
    }

    // Spelled out because linking a record's own equals and hashCode adds tens of milliseconds to a short run.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Cell that && column == that.column && row == that.row;
    }

    @Override
    public int hashCode() {
        return column * 1009 + row;
    }

    /** Returns the cell's name, such as {@code h8}. */
    @Override
    public String toString() {
        if (column >= 0 && column < LETTERS && row >= 0 && row < 9) {
            // A large table's verdicts name millions of these.
            return String.valueOf(new char[] {(char) ('a' + column), (char) ('1' + row)});
        }
        return columnName() + (row + 1);
    }

    private static final class Name {
        static final Pattern PATTERN = Pattern.compile("([a-z]{1,6})([0-9]{1,9})");
    }
}
