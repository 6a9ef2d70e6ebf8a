package dev.inarow.engine.search;

import dev.inarow.Cell;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;

/** For each ply on a search's path, the best play found from there on. Each is kept from its own ply's place on. */
final class Sequences {
    private final int[][] moves;
    private final int[] ends;

    Sequences(int lastPly) {
        moves = new int[lastPly + 2][lastPly + 2];
        ends = new int[lastPly + 2];
    }

    void clear(int ply) {
        ends[ply] = ply;
    }

    /** Takes a move that has just been searched, with the next ply's sequence. */
    void keep(int ply, int move) {
        moves[ply][ply] = move;
        System.arraycopy(moves[ply + 1], ply + 1, moves[ply], ply + 1, ends[ply + 1] - ply - 1);
        ends[ply] = ends[ply + 1];
    }

    List<Cell> after(Cell rootMove, IntFunction<Cell> toCell) {
        List<Cell> cells = new ArrayList<>(List.of(rootMove));
        for (int ply = 1; ply < ends[1]; ply++) {
            cells.add(toCell.apply(moves[1][ply]));
        }
        return cells;
    }
}
