package dev.inarow.cli;

import dev.inarow.report.Solving;
import dev.inarow.solver.SolveOptions;

/** {@code inarow review}. */
final class ReviewCommand implements Action {

    @Override
    public Usage usage() {
        return new Usage("Mark each move of a game that threw away a win or a draw.")
                .input()
                .output()
                .search()
                .examples("review --moves 4455667", "review --game tictactoe --moves 'b2 b3 a1 c3 a3 a2 c1'");
    }

    @Override
    public int run(Given given, Console console) {
        return new SearchRun(given, console).run(Solving.REVIEW_COLUMNS, SolveOptions.exact(), Solving::review);
    }
}
