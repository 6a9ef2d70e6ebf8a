package dev.inarow;

/** How lines are found. All three give the same verdict. */
public enum Method {
    /** Turn the grid by 0°, 45°, 90° and 135° with {@link Grid#rotate(double)}, and read each row. */
    ROTATION,
    /** Test the player's bit field against each of {@link Rules#windows()}. For boards of up to 4,096 cells. */
    MASKS,
    /** Shift a bitboard along each direction and AND it with itself. The fastest, and the default. */
    SHIFTS;

    LineFinder finder() {
        return switch (this) {
            case ROTATION -> new RotationFinder();
            case MASKS -> new MaskFinder();
            case SHIFTS -> new ShiftFinder();
        };
    }
}
