package dev.inarow.bench;

import dev.inarow.Bitboards;
import dev.inarow.Board;
import dev.inarow.Position;
import dev.inarow.Rules;
import java.util.SplittableRandom;
import java.util.stream.LongStream;

/** Seeded random games of Connect Four. */
final class Games {
    private static final Bitboards BITS = Bitboards.of(Rules.connectFour());

    private Games() {}

    /** Plays to the end, or for at most so many moves, and returns the two bitboards. */
    static long[] play(SplittableRandom random, int maxMoves) {
        long[] pieces = new long[2];
        int[] heights = new int[7];
        for (int move = 0; move < Math.min(42, maxMoves) && !BITS.hasLine(pieces[(move + 1) % 2]); ) {
            int column = random.nextInt(7);
            if (heights[column] < 6) {
                pieces[move++ % 2] |= BITS.bit(column, heights[column]++);
            }
        }
        return pieces;
    }

    /** As {@link #play}, so the game may be over. */
    static Position position(SplittableRandom random, int maxMoves) {
        long[] pieces = play(random, maxMoves);
        return Rules.connectFour()
                .judge(Board.fromBitboards(7, 6, pieces[0], pieces[1]))
                .position();
    }

    /** Returns the first player's pieces in finished games, about half of which that player has won. */
    static long[] bitboards(int count) {
        SplittableRandom random = new SplittableRandom(1);
        return LongStream.generate(() -> play(random, 42)[0]).limit(count).toArray();
    }
}
