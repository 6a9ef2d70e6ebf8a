package dev.inarow.bench;

import dev.inarow.Position;
import dev.inarow.solver.Solver;
import java.util.Arrays;
import java.util.SplittableRandom;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "openings",
        description =
                "Exact scores of random Connect Four positions just past the book, on one thread with an empty table.")
final class OpeningsBench implements Runnable {
    private static final int FIRST_PLY = 9;
    private static final int LAST_PLY = 14;

    @Option(names = "--count", description = "Positions at each ply.")
    int count = 200;

    private final Solver solver = new Solver();
    private final SplittableRandom random = new SplittableRandom(9);

    @Override
    public void run() {
        // This first round only warms the JVM.
        millis(LAST_PLY);
        for (int ply = FIRST_PLY; ply <= LAST_PLY; ply++) {
            double[] millis = millis(ply);
            Bench.print(
                    "ply %2d  median %7.1f ms  worst %7.0f ms",
                    ply, Bench.median(millis), Arrays.stream(millis).max().orElseThrow());
        }
    }

    private double[] millis(int ply) {
        double[] millis = new double[count];
        for (int i = 0; i < count; ) {
            Position position = Games.position(random, ply);
            if (!position.isOver()) {
                solver.clear();
                millis[i++] = solver.solve(position).time().toNanos() / 1e6;
            }
        }
        return millis;
    }
}
