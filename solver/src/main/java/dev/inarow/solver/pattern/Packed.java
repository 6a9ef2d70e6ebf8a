package dev.inarow.solver.pattern;

import dev.inarow.Player;

/**
 * How a {@link PatternBoard} keeps each cell and each line in one {@code long}, so that a change is logged and taken
 * back by copying it.
 *
 * <pre>
 *   bits     63-48         47-32         31-16      15-0
 *   a cell   O's reading   X's reading   O's code   X's code     see {@link Crossings}; all 0 unless it is empty
 *   a line   slot          grades        neighbours .......      see {@link ShapeTable}
 * </pre>
 *
 * <p>A line's slot is {@code 4 * cell + direction}.
 */
final class Packed {
    private static final int FIELD = 16;
    private static final long THREATS = 0x0001_0001_0000_0000L * Crossings.THREAT_MASK;

    private Packed() {}

    static long line(int slot, int grades, int neighbours) {
        return ((long) ((slot << FIELD) | grades) << 32) | Integer.toUnsignedLong(neighbours);
    }

    static int slot(long line) {
        return (int) (line >>> 48);
    }

    static int grades(long line) {
        return (char) (line >>> 32);
    }

    static int neighbours(long line) {
        return (int) line;
    }

    /** Returns a cell with both players' shapes in one direction replaced. */
    static long withShapes(long cell, int direction, int grades) {
        int shapes = (grades & 15) | ((grades & 0xf00) << 8);
        int codes = ((int) cell & ~(0xf000f << (4 * direction))) | (shapes << (4 * direction));
        int readings = Crossings.reading((char) codes) | (Crossings.reading(codes >>> FIELD) << FIELD);
        return ((long) readings << 32) | Integer.toUnsignedLong(codes);
    }

    static int code(long cell, Player player) {
        return (char) (cell >>> (FIELD * player.ordinal()));
    }

    static int reading(long cell, Player player) {
        return code(cell >>> 32, player);
    }

    static int crossings(long cell) {
        return (int) (cell >>> (32 + Crossings.NUMBER_SHIFT)) & 0x3ff_03ff;
    }

    static boolean threatsDiffer(long cell, long other) {
        return ((cell ^ other) & THREATS) != 0;
    }
}
