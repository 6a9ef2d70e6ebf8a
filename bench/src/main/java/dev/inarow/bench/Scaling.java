package dev.inarow.bench;

import dev.inarow.Board;
import dev.inarow.Method;
import dev.inarow.Player;
import dev.inarow.Referee;
import dev.inarow.Rules;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** Whole verdicts on large boards, a third filled by each player. An operation covers a million cells at either size. */
@State(Scope.Thread)
public class Scaling {
    static final int CELLS = 1_000_000;

    @Param({"100", "1000"})
    public int side;

    @Param({"ROTATION", "SHIFTS"})
    public Method method = Method.SHIFTS;

    private List<Board> boards = List.of();

    @Setup
    public void setUp() {
        SplittableRandom random = new SplittableRandom(2);
        for (int other : new int[] {3, 7, 15, 40}) {
            IntStream.range(0, 500).forEach(round -> lines(board(other, random)));
        }
        boards = Stream.generate(() -> board(side, random))
                .limit(CELLS / (side * side))
                .toList();
    }

    private static Board board(int side, SplittableRandom random) {
        return Board.of(side, side, cell -> random.nextInt(3) == 0 ? null : random.nextBoolean() ? Player.X : Player.O);
    }

    private int lines(Board board) {
        return Referee.of(Rules.of(board.width(), board.height(), 8))
                .withMethod(method)
                .withoutLegality()
                .judge(board)
                .lines()
                .size();
    }

    @Benchmark
    public int judge() {
        return boards.stream().mapToInt(this::lines).sum();
    }
}
