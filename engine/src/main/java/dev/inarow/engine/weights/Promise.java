package dev.inarow.engine.weights;

import static dev.inarow.engine.weights.Features.OFFSETS;
import static dev.inarow.solver.pattern.Crossings.DIRECTIONS;

import dev.inarow.Player;
import dev.inarow.solver.pattern.Crossings;
import dev.inarow.solver.pattern.PatternBoard;
import dev.inarow.solver.pattern.Threat;
import java.util.function.IntConsumer;

/** Estimates how likely each move of a position is to be the best, as a sum of {@link Features}. */
public final class Promise {
    private final PatternBoard board;
    private final Weights weights;

    /** {@link Features#offset}, by the difference of two cells plus the board's size. */
    private final byte[] offsets;

    private Player mover = Player.X;
    private short[] all;
    private int block;
    private int fromTheirLast;
    private int fromOwnLast;

    public Promise(PatternBoard board, Weights weights) {
        this.board = board;
        this.weights = weights;
        all = weights.of(mover);
        offsets = new byte[2 * board.size()];
        int reach = Math.min(4, board.reach());
        for (int columns = -reach; columns <= reach; columns++) {
            for (int rows = -reach; rows <= reach; rows++) {
                offsets[board.size() + board.cell(columns, rows) - board.cell(0, 0)] =
                        (byte) Features.offset(columns, rows);
            }
        }
    }

    /** Turns to a position. A last move that is not known is {@link PatternBoard#NONE}. */
    public void face(Player player, Stance stance, int theirLast, int ownLast) {
        mover = player;
        all = weights.of(player);
        block = Features.block(stance);
        fromTheirLast = board.size() - theirLast;
        fromOwnLast = board.size() - ownLast;
    }

    /** This is the sum of what {@link #list} names, spelt out because the search spends its time here. */
    public int of(int cell) {
        int crossings = Integer.rotateRight(board.crossings(cell), 16 * mover.ordinal());
        int move = block + Features.MOVE;
        int sum = all[move + Features.OWN_CELL + (crossings & 0xffff)]
                + all[move + Features.THEIR_CELL + (crossings >>> 16)];
        int shift = 8 * mover.ordinal();
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            int grades = board.grades(cell, direction);
            sum += all[move + Features.OWN_LINE + ((grades >>> shift) & 0xff)]
                    + all[move + Features.THEIR_LINE + ((grades >>> (8 - shift)) & 0xff)];
        }
        int made = board.threat(mover, cell).ordinal();
        int taken = board.threat(mover.opponent(), cell).ordinal();
        return sum + all[threatPair(made, taken)] + all[answer(cell, taken)] + all[sequel(cell, made)];
    }

    /** Names each weight of a move's sum, for fitting them. */
    public void list(int cell, IntConsumer features) {
        listCell(board, mover, cell, block + Features.MOVE, features);
        int made = board.threat(mover, cell).ordinal();
        int taken = board.threat(mover.opponent(), cell).ordinal();
        features.accept(threatPair(made, taken));
        features.accept(answer(cell, taken));
        features.accept(sequel(cell, made));
    }

    static void listCell(PatternBoard board, Player mover, int cell, int start, IntConsumer features) {
        features.accept(start + Features.OWN_CELL + Crossings.number(board.code(mover, cell)));
        features.accept(start + Features.THEIR_CELL + Crossings.number(board.code(mover.opponent(), cell)));
        int shift = 8 * mover.ordinal();
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            int grades = board.grades(cell, direction);
            features.accept(start + Features.OWN_LINE + ((grades >>> shift) & 0xff));
            features.accept(start + Features.THEIR_LINE + ((grades >>> (8 - shift)) & 0xff));
        }
    }

    private int threatPair(int made, int taken) {
        return block + Features.THREAT_PAIR + made * Threat.COUNT + taken;
    }

    private int answer(int cell, int taken) {
        return block + Features.ANSWER + taken * OFFSETS + offsets[cell + fromTheirLast];
    }

    private int sequel(int cell, int made) {
        return block + Features.SEQUEL + made * OFFSETS + offsets[cell + fromOwnLast];
    }
}
