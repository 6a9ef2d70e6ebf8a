package dev.inarow.internal;

import dev.inarow.Direction;
import java.util.List;

/** Spares hot loops the copy that {@code Direction.values()} makes. */
public final class Directions {
    public static final List<Direction> ALL = List.of(Direction.values());

    private Directions() {}

    /** Returns how many bits apart neighbours along a direction lie in a bitboard of this height. */
    public static int bitStep(Direction direction, int height) {
        return direction.columnStep() * (height + 1) + direction.rowStep();
    }
}
