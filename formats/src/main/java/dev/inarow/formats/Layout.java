package dev.inarow.formats;

/** The order in which an input lists a board's cells. */
public enum Layout {
    /** Row by row, top row first. */
    ROWS,
    /** Row by row, bottom row first. */
    ROWS_BOTTOM_UP,
    /** Left column first, each from the bottom. */
    COLUMNS,
    /** Left column first, each from the top. */
    COLUMNS_TOP_DOWN
}
