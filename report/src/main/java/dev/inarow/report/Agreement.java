package dev.inarow.report;

/** How a game's moves compare with the result that its record claims. */
enum Agreement {
    CONFIRMED,
    CONTRADICTED,
    UNFINISHED
}
