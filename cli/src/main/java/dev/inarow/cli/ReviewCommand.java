package dev.inarow.cli;

import dev.inarow.report.Solving;
import dev.inarow.solver.SolveOptions;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "review",
        description = "Mark each move of a game that threw away a win or a draw.",
        sortOptions = false,
        abbreviateSynopsis = true,
        footer = {
            "",
            "Examples:",
            "  inarow review --moves 4455667",
            "  inarow review --game tictactoe --moves 'b2 b3 a1 c3 a3 a2 c1'"
        })
final class ReviewCommand implements Action {
    private final Console console;

    @Mixin
    InputOptions input = new InputOptions();

    @Mixin
    OutputOption output = new OutputOption();

    @Mixin
    SearchOptions search = new SearchOptions();

    ReviewCommand(Console console) {
        this.console = console;
    }

    @Override
    public boolean lacksInput() {
        return input.waitsForTyping(console);
    }

    @Override
    public int run() {
        Printer printer = new Printer(console, output.kind(), Solving.REVIEW_COLUMNS);
        return search.run(console, input, printer, SolveOptions.exact(), Solving::review);
    }
}
