package dev.inarow.bench;

import dev.inarow.Bitboards;
import dev.inarow.Rules;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.Blackhole;

/** Win tests on 7x6, per board. */
@State(Scope.Thread)
public class WinTests {
    /** Far more than a branch predictor can learn. */
    static final int BOARDS = 1 << 16;

    /** Few enough that boards and results stay in the first-level cache. */
    static final int IN_FIRST_CACHE = 2048;

    static final int IN_SECOND_CACHE = 16_384;

    private static final int[][] STEPS = {{1, 0}, {0, 1}, {1, 1}, {1, -1}};

    private final Bitboards bits = Bitboards.of(Rules.connectFour());
    private final long[] boards = Games.bitboards(BOARDS);
    private final boolean[][][] grids = new boolean[BOARDS][7][6];
    private final long[] few = Games.bitboards(IN_FIRST_CACHE);
    private final long[] more = Games.bitboards(IN_SECOND_CACHE);
    private final long[] lines = new long[IN_SECOND_CACHE];

    /** Shows the JIT other sizes first, as a real program might. */
    @Setup
    public void setUp(Blackhole sink) {
        for (int i = 0; i < BOARDS * 42; i++) {
            grids[i / 42][i % 7][i / 7 % 6] = (boards[i / 42] & bits.bit(i % 7, i / 7 % 6)) != 0;
        }
        for (Rules rules : List.of(Rules.ticTacToe(), Rules.of(8, 7, 4), Rules.of(6, 6, 5))) {
            Bitboards other = Bitboards.of(rules);
            Arrays.stream(boards).forEach(board -> sink.consume(other.hasLine(board)));
            IntStream.range(0, 200).forEach(round -> other.findLines(few, lines));
        }
    }

    @Benchmark
    @OperationsPerInvocation(BOARDS)
    public void rawBits(Blackhole sink) {
        for (long board : boards) {
            sink.consume(bits.hasLine(board));
        }
    }

    @Benchmark
    @OperationsPerInvocation(BOARDS)
    public void nestedLoops(Blackhole sink) {
        for (boolean[][] grid : grids) {
            sink.consume(scan(grid));
        }
    }

    @Benchmark
    @OperationsPerInvocation(IN_FIRST_CACHE)
    public long[] bulkFirst() {
        bits.findLines(few, lines);
        return lines;
    }

    @Benchmark
    @OperationsPerInvocation(IN_SECOND_CACHE)
    public long[] bulkSecond() {
        bits.findLines(more, lines);
        return lines;
    }

    private static boolean scan(boolean[][] grid) {
        for (int column = 0; column < 7; column++) {
            for (int row = 0; row < 6; row++) {
                for (int i = 0; grid[column][row] && i < STEPS.length; i++) {
                    int across = STEPS[i][0];
                    int up = STEPS[i][1];
                    if (column + 3 * across < 7
                            && row + 3 * up >= 0
                            && row + 3 * up < 6
                            && grid[column + across][row + up]
                            && grid[column + 2 * across][row + 2 * up]
                            && grid[column + 3 * across][row + 3 * up]) {
                        return true;
                    }
                }
            }
        }
        return false;
    }
}
