package dev.inarow;

import dev.inarow.internal.Stones;
import java.util.Arrays;

/** A way to turn or flip a board. It maps cells too, so that moves and labels can follow the board. */
public enum Symmetry {
    /** No change. */
    IDENTITY(false, false, false),
    /** Swaps left and right: the only change that gravity allows. */
    MIRROR_LEFT_RIGHT(false, true, false),
    /** Swaps top and bottom. */
    MIRROR_TOP_BOTTOM(false, false, true),
    /** A half turn. */
    ROTATE_180(false, true, true),
    /** A quarter turn clockwise. */
    ROTATE_90(true, false, true),
    /** A quarter turn anticlockwise. */
    ROTATE_270(true, true, false),
    /** Flips over the diagonal through {@code a1}. */
    MIRROR_RISING(true, false, false),
    /** Flips over the other diagonal. */
    MIRROR_FALLING(true, true, true);

    private final boolean swapsAxes;
    private final boolean reversesColumns;
    private final boolean reversesRows;

    Symmetry(boolean swapsAxes, boolean reversesColumns, boolean reversesRows) {
        this.swapsAxes = swapsAxes;
        this.reversesColumns = reversesColumns;
        this.reversesRows = reversesRows;
    }

    /** Returns the board turned or flipped. */
    public Board apply(Board board) {
        Stones moved =
                swapsAxes ? new Stones(board.height(), board.width()) : new Stones(board.width(), board.height());
        for (Player player : Player.values()) {
            for (Cell cell : board.cells(player)) {
                Cell to = apply(cell, board.width(), board.height());
                moved.put(player, to.column(), to.row());
            }
        }
        return board.withStones(moved);
    }

    /** Returns where a cell of a board of this size ends up. */
    public Cell apply(Cell cell, int width, int height) {
        return swapsAxes
                ? reverse(cell.row(), cell.column(), height, width)
                : reverse(cell.column(), cell.row(), width, height);
    }

    private Cell reverse(int column, int row, int columns, int rows) {
        return new Cell(reversesColumns ? columns - 1 - column : column, reversesRows ? rows - 1 - row : row);
    }

    /** Returns the symmetry that undoes this one. */
    public Symmetry inverse() {
        return this == ROTATE_90 ? ROTATE_270 : this == ROTATE_270 ? ROTATE_90 : this;
    }

    boolean keeps(Rules rules) {
        return rules.hasGravity() ? !swapsAxes && !reversesRows : !swapsAxes || rules.width() == rules.height();
    }

    /** Orders boards of one size, in a way that is arbitrary but the same in every release. */
    static int compare(Board one, Board other) {
        int byX = Arrays.compare(one.stones().words(Player.X), other.stones().words(Player.X));
        return byX != 0
                ? byX
                : Arrays.compare(one.stones().words(Player.O), other.stones().words(Player.O));
    }
}
