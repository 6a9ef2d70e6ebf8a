package dev.inarow;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/** Which original cell stands at each place of a grid's rows. The geometry of {@link Grid}, free of its contents. */
final class Arrangement {
    /** Indexes of original cells, row after row. */
    private final int[] sources;

    /** Where each row starts in {@code sources}, and last, where they all end. */
    private final int[] rowStarts;

    private Arrangement(int[] sources, int[] rowStarts) {
        this.sources = sources;
        this.rowStarts = rowStarts;
    }

    static Arrangement upright(int width, int height) {
        int[] sources = new int[width * height];
        int[] rowStarts = new int[height + 1];
        Arrays.setAll(sources, i -> i);
        Arrays.setAll(rowStarts, row -> row * width);
        return new Arrangement(sources, rowStarts);
    }

    /**
     * Cells that end up level lie on one line of the grid, a step of (cos, -sin) apart. So each new row is a walk along
     * such a line from where it enters the grid, and the rows are those walks in order of depth.
     */
    Arrangement turn(Angle angle) {
        int width = width();
        List<Integer> entries = new ArrayList<>();
        for (int y = 0; y < rowCount(); y++) {
            for (int x = 0; x < width; x++) {
                if (!contains(width, x - angle.cos(), y + angle.sin())) {
                    entries.add(y * width + x);
                }
            }
        }
        entries.sort(Comparator.comparingLong(entry -> angle.depth(entry % width, entry / width)));

        int[] turned = new int[sources.length];
        int[] starts = new int[entries.size() + 1];
        int filled = 0;
        for (int row = 0; row < entries.size(); row++) {
            long x = entries.get(row) % width;
            long y = entries.get(row) / width;
            for (; contains(width, x, y); x += angle.cos(), y -= angle.sin()) {
                turned[filled++] = sources[(int) (y * width + x)];
            }
            starts[row + 1] = filled;
        }
        return new Arrangement(turned, starts);
    }

    Arrangement mirror() {
        int width = width();
        int[] mirrored = new int[sources.length];
        Arrays.setAll(mirrored, i -> source(i / width, width - 1 - i % width));
        return new Arrangement(mirrored, rowStarts);
    }

    int rowCount() {
        return rowStarts.length - 1;
    }

    int rowLength(int row) {
        return rowStarts[row + 1] - rowStarts[row];
    }

    int source(int row, int index) {
        return sources[rowStarts[row] + index];
    }

    private boolean contains(int width, long x, long y) {
        return x >= 0 && x < width && y >= 0 && y < rowCount();
    }

    private int width() {
        for (int row = 1; row < rowCount(); row++) {
            if (rowLength(row) != rowLength(0)) {
                throw new IllegalStateException(
                        "this grid's rows differ in length: turn the original by the sum of the angles instead");
            }
        }
        return rowLength(0);
    }
}
