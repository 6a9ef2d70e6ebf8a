package dev.inarow.cli;

import dev.inarow.report.Solving;
import dev.inarow.solver.SolveOptions;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "solve",
        description = "Say who wins from here with perfect play, how soon, and by which move.",
        sortOptions = false,
        abbreviateSynopsis = true,
        footer = {
            "",
            "Examples:",
            "  inarow solve --moves 4453 --all",
            "  inarow solve --board X../.O./..X",
            "  inarow solve --size 5x5 --k 4 --moves '' --weak",
            "  inarow solve boards.csv --weak --output csv > solved.csv"
        })
final class SolveCommand implements Action {
    private final Console console;

    @Mixin
    InputOptions input = new InputOptions();

    @Mixin
    OutputOption output = new OutputOption();

    @Option(names = "--weak", description = "Find the value only, not the distance to the end.")
    boolean weak;

    @Option(names = "--all", description = "Solve every legal move too.")
    boolean all;

    @Mixin
    SearchOptions search = new SearchOptions();

    SolveCommand(Console console) {
        this.console = console;
    }

    @Override
    public boolean lacksInput() {
        return input.waitsForTyping(console);
    }

    @Override
    public int run() {
        SolveOptions options = weak ? SolveOptions.weak() : SolveOptions.exact();
        Printer printer = new Printer(console, output.kind(), Solving.SOLVE_COLUMNS);
        return search.run(
                console,
                input,
                printer,
                all ? options.withAllMoves() : options,
                (solving, entry) -> List.of(solving.solve(entry)));
    }
}
