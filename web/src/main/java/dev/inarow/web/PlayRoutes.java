package dev.inarow.web;

import dev.inarow.Cell;
import dev.inarow.Game;
import dev.inarow.InvalidInputException;
import dev.inarow.Position;
import dev.inarow.app.command.Option;
import dev.inarow.app.command.Options;
import dev.inarow.app.command.Usage;
import dev.inarow.app.output.FieldWriter;
import dev.inarow.app.output.Json;
import dev.inarow.app.output.Result;
import dev.inarow.app.solve.Reviewed;
import dev.inarow.app.solve.SolutionText;
import dev.inarow.engine.play.Computer;
import dev.inarow.engine.play.Strength;
import dev.inarow.formats.input.Size;
import dev.inarow.solver.Evaluation;
import dev.inarow.solver.ReviewedMove;
import dev.inarow.solver.Solution;
import dev.inarow.solver.SolveOptions;
import dev.inarow.solver.Value;
import dev.inarow.solver.play.SolveEstimate;
import io.javalin.http.Context;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Random;

/** Private to the page: the computer's move, hints and the review. The body of each is the game so far. */
final class PlayRoutes {
    private static final Duration MAX_REVIEW = Duration.ofSeconds(20);
    private static final int MAX_CELLS = 3600;
    private static final Option<Strength> STRENGTH = Option.choice(
                    "strength", "LEVEL", "How well the computer plays.", Strength.values())
            .served();

    private final Searches searches;

    PlayRoutes(Searches searches) {
        this.searches = searches;
    }

    void computer(Context context) throws IOException {
        Request request = request(context, STRENGTH);
        Strength strength = request.arguments().get(STRENGTH, Strength.PERFECT);
        Position position = ongoing(request);
        searches.answer(context, Request.JSON, solver -> {
            Computer.Choice choice = Computer.choose(position, strength, solver, new Random());
            return Json.line(new ComputerMove(choice.move(), choice.proved()));
        });
    }

    void hints(Context context) throws IOException {
        Position position = ongoing(request(context));
        searches.answer(context, Request.JSON, solver -> {
            Solution solution =
                    solver.solve(position, Computer.searchOptions(position).withAllMoves());
            Cell best = solution.best()
                    .orElseGet(() -> Computer.choose(position, Strength.MEDIUM, solver, new Random())
                            .move());
            String headline = solution.value() != Value.UNKNOWN
                    ? SolutionText.headline(position, solution)
                    : "Too large to solve in time. The starred move, " + SolutionText.move(position.rules(), best)
                            + ", looks good, but that is no proof.";
            return Json.line(new Hints(
                    headline,
                    best,
                    solution.moves().stream()
                            .filter(move -> move.value() != Value.UNKNOWN)
                            .map(Hint::new)
                            .toList()));
        });
    }

    void review(Context context) throws IOException {
        Game game = game(request(context));
        // A solvable game is hard only in its opening, so each of its moves may have a larger share.
        boolean quick = SolveEstimate.isQuick(game.rules().start());
        Duration share = MAX_REVIEW.dividedBy(quick ? 4 : 2 + 2L * game.moves().size());
        searches.answer(context, Request.JSON, solver -> {
            List<ReviewedMove> moves = solver.review(game, SolveOptions.exact().withTimeLimit(share));
            return Json.line(new Review(
                    Reviewed.headline(moves),
                    moves.stream()
                            .filter(ReviewedMove::isMistake)
                            .map(move -> new Mistake(game, move))
                            .toList()));
        });
    }

    private static Request request(Context context, Option<?>... own) throws IOException {
        return new Request(
                context,
                new Usage("Go on from a game.")
                        .with(Options.RULES)
                        .with(Options.READING)
                        .with(own)
                        .options());
    }

    private static Game game(Request request) {
        Game game = request.game();
        if (Size.of(game.rules()).cells() > MAX_CELLS || game.moves().size() > MAX_CELLS) {
            throw new InvalidInputException("the page plays on up to 3,600 cells: use inarow play for more");
        }
        return game;
    }

    private static Position ongoing(Request request) {
        Position position = game(request).replay().position();
        if (position.isOver()) {
            throw new InvalidInputException("the game is over");
        }
        return position;
    }

    private record ComputerMove(Cell cell, boolean proved) implements Result {
        @Override
        public void write(FieldWriter out) {
            out.text("cell", cell.toString());
            out.flag("proved", proved);
        }
    }

    private record Hints(String headline, Cell best, List<Hint> moves) implements Result {
        @Override
        public void write(FieldWriter out) {
            out.text("headline", headline);
            out.text("best", best.toString());
            out.results("moves", moves);
        }
    }

    private record Hint(Evaluation move) implements Result {
        @Override
        public void write(FieldWriter out) {
            out.text("cell", move.move().toString());
            out.word("value", move.value());
            out.text("text", SolutionText.brief(move));
        }
    }

    private record Review(String headline, List<Mistake> mistakes) implements Result {
        @Override
        public void write(FieldWriter out) {
            out.text("headline", headline);
            out.results("mistakes", mistakes);
        }
    }

    private record Mistake(Game game, ReviewedMove move) implements Result {
        @Override
        public void write(FieldWriter out) {
            String played = move.move()
                    .map(cell -> SolutionText.move(game.rules(), cell))
                    .orElse("a pass");
            out.number("ply", move.ply());
            out.text("best", move.best().map(Cell::toString));
            out.text(
                    "text",
                    game.setup().name(move.player()) + " played " + played + " and "
                            + Reviewed.mistake(game.rules(), move) + ".");
        }
    }
}
