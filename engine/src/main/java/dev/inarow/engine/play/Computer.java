package dev.inarow.engine.play;

import dev.inarow.Cell;
import dev.inarow.Position;
import dev.inarow.engine.Engine;
import dev.inarow.engine.Hint;
import dev.inarow.engine.search.Budget;
import dev.inarow.engine.search.Score;
import dev.inarow.engine.search.Thinker;
import dev.inarow.solver.SolveOptions;
import dev.inarow.solver.Solver;
import dev.inarow.solver.Value;
import dev.inarow.solver.play.SolveEstimate;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** Chooses a move at some strength, and says whether it is proved best. */
public final class Computer {
    private static final Duration WHEN_SOLVABLE = Duration.ofSeconds(8);
    private static final Duration WHEN_TOO_LARGE = Duration.ofMillis(400);
    private static final Duration ENGINE_TIME = Duration.ofSeconds(1);

    /** The lower levels end at their depth long before this, on all but a huge board. */
    private static final Duration LEVEL_TIME = Duration.ofSeconds(3);

    private static final int LEVEL_TABLE_BYTES = 1 << 20;
    private static final int EASY_MOVES = 8;
    private static final int MEDIUM_DEPTH = 1;
    private static final int MEDIUM_BLUR = 300;
    private static final int HARD_DEPTH = 4;
    private static final int HARD_BLUR = 20;

    private Computer() {}

    /** A move, and whether the solver proved it. */
    public record Choice(Cell move, boolean proved) {}

    /** Returns how long to solve a position while somebody waits. */
    public static SolveOptions searchOptions(Position position) {
        return SolveOptions.exact().withTimeLimit(SolveEstimate.isQuick(position) ? WHEN_SOLVABLE : WHEN_TOO_LARGE);
    }

    /** Returns the top level's move, with its proof or its evaluation. The game must not be over. */
    public static Hint hint(Position position, Solver solver) {
        return new Engine(solver, 1)
                .hint(position, SolveEstimate.isQuick(position) ? WHEN_SOLVABLE.multipliedBy(2) : ENGINE_TIME);
    }

    /** The game must not be over. */
    public static Choice choose(Position position, Strength strength, Solver solver, Random random) {
        return switch (strength) {
            case EASY -> new Choice(glance(position, random), false);
            case MEDIUM -> new Choice(look(position, MEDIUM_DEPTH, MEDIUM_BLUR, random), false);
            case HARD -> new Choice(look(position, HARD_DEPTH, HARD_BLUR, random), false);
            case PERFECT -> {
                Hint hint = hint(position, solver);
                yield new Choice(hint.best(), hint.value() != Value.UNKNOWN);
            }
        };
    }

    private static Cell glance(Position position, Random random) {
        List<Cell> moves = Thinker.movesAtAGlance(position.rules(), position.board(), position.next());
        return moves.get(random.nextInt(Math.min(EASY_MOVES, moves.size())));
    }

    /** The blur is added to each estimate at random, which varies the games. Wins and losses in sight stay sharp. */
    private static Cell look(Position position, int depth, int blur, Random random) {
        Map<Cell, Integer> scores = new Thinker(position.rules(), LEVEL_TABLE_BYTES, 1)
                .scoreEach(
                        position.board(), position.next(), Budget.of(LEVEL_TIME).withDepth(depth));
        scores.replaceAll((move, score) -> Score.isDecided(score) ? score : score + random.nextInt(blur));
        return scores.entrySet().stream()
                .max(Map.Entry.comparingByValue())
                .orElseThrow()
                .getKey();
    }
}
