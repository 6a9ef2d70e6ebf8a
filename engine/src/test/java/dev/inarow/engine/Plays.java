package dev.inarow.engine;

import dev.inarow.Cell;
import dev.inarow.Position;
import dev.inarow.Rules;
import java.util.List;
import java.util.Random;

/** Positions for tests. */
public final class Plays {
    /** Black must answer the open three g5 h5 i5. */
    public static final String UNDER_ATTACK = "h8 h7 i7 g9 i8 i6 g8 j8 f8 e8 i9 i11 j10 k11 g7 f6 h6 e9 j4 i5 j11 e7"
            + " e6 e11 e10 g5 h4 c9 d8 d9 f9 h5";

    private Plays() {}

    public static Position after(Rules rules, String moves) {
        Position position = rules.start();
        for (String move : moves.split(" ", -1)) {
            position = position.play(move);
        }
        return position;
    }

    /** Plays up to this many random moves that do not end the game. */
    public static Position random(Rules rules, int moves, Random random) {
        Position position = rules.start();
        for (int i = 0; i < moves; i++) {
            List<Cell> legal = position.legalMoves();
            Position next = position.play(legal.get(random.nextInt(legal.size())));
            position = next.isOver() ? position : next;
        }
        return position;
    }
}
