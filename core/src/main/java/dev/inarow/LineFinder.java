package dev.inarow;

import java.util.List;

/** Finds runs. It knows nothing of win rules, which sort the runs out afterwards. */
interface LineFinder {
    /** Returns each of the player's whole runs of k or more, once, in any order. */
    List<Line> runs(Board board, Player player, int k);
}
