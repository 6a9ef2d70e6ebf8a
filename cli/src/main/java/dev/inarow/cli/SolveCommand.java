package dev.inarow.cli;

import dev.inarow.report.Solving;
import dev.inarow.solver.SolveOptions;
import java.util.List;

/** {@code inarow solve}. */
final class SolveCommand implements Action {

    @Override
    public Usage usage() {
        return new Usage("Say who wins from here with perfect play, how soon, and by which move.")
                .input()
                .output()
                .flag("weak", "Find the value only, not the distance to the end.")
                .flag("all", "Solve every legal move too.")
                .search()
                .examples(
                        "solve --moves 4453 --all",
                        "solve --board X../.O./..X",
                        "solve --size 5x5 --k 4 --moves '' --weak",
                        "solve boards.csv --weak --output csv > solved.csv");
    }

    @Override
    public int run(Given given, Console console) {
        SolveOptions options = given.flag("weak") ? SolveOptions.weak() : SolveOptions.exact();
        return new SearchRun(given, console)
                .run(
                        Solving.SOLVE_COLUMNS,
                        given.flag("all") ? options.withAllMoves() : options,
                        (solving, entry) -> List.of(solving.solve(entry)));
    }
}
