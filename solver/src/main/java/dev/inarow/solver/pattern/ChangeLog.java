package dev.inarow.solver.pattern;

import java.util.Arrays;

/**
 * What each stone on a {@link PatternBoard} changed, for taking it back and for keeping sums up to date. A stone's
 * first change is its own cell. Each of the others is one line of one empty cell, and no cell comes twice.
 */
public final class ChangeLog {
    /** For each stone, in order: where its changes start. */
    private final int[] starts;

    private final int mostChanges;
    private int stones;

    // For each change, the line and the cell that were there before.
    private long[] lines = new long[1024];
    private long[] cells = new long[lines.length];

    private int length;

    ChangeLog(int mostStones, int mostChanges) {
        starts = new int[mostStones];
        this.mostChanges = mostChanges;
    }

    public int stones() {
        return stones;
    }

    /** Returns the cell of a stone, counting from 0 in the order they were put. */
    public int stone(int number) {
        return cell(starts[number]);
    }

    /** Returns the latest stone's first change. */
    public int first() {
        return starts[stones - 1];
    }

    /** Returns the number after its last. */
    public int end() {
        return length;
    }

    public int cell(int change) {
        return slot(change) >>> 2;
    }

    public int direction(int change) {
        return slot(change) & 3;
    }

    /** Returns what {@link PatternBoard#grades} was before. */
    public int oldGrades(int change) {
        return Packed.grades(lines[change]);
    }

    /** Returns what {@link PatternBoard#crossings} was before. */
    public int oldCrossings(int change) {
        return Packed.crossings(cells[change]);
    }

    long oldLine(int change) {
        return lines[change];
    }

    long oldCell(int change) {
        return cells[change];
    }

    int slot(int change) {
        return Packed.slot(lines[change]);
    }

    void beginStone() {
        if (length + mostChanges > lines.length) {
            lines = Arrays.copyOf(lines, 2 * lines.length);
            cells = Arrays.copyOf(cells, lines.length);
        }
        starts[stones++] = length;
    }

    void add(long line, long cell) {
        lines[length] = line;
        cells[length++] = cell;
    }

    void dropStone() {
        length = starts[--stones];
    }
}
