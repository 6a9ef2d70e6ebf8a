package dev.inarow;

/** The four ways a line can run. A step leads from a line's first cell towards its last. */
public enum Direction {
    /** Left to right. */
    HORIZONTAL(1, 0),
    /** Bottom to top. */
    VERTICAL(0, 1),
    /** Up and to the right. */
    RISING(1, 1),
    /** Down and to the right. */
    FALLING(1, -1);

    private final int columnStep;
    private final int rowStep;

    Direction(int columnStep, int rowStep) {
        this.columnStep = columnStep;
        this.rowStep = rowStep;
    }

    /** Returns the columns moved by one step: 0 or 1. */
    public int columnStep() {
        return columnStep;
    }

    /** Returns the rows moved by one step: -1, 0 or 1. */
    public int rowStep() {
        return rowStep;
    }

    Cell step(Cell from, int steps) {
        return new Cell(from.column() + steps * columnStep, from.row() + steps * rowStep);
    }
}
