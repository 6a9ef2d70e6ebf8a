package dev.inarow.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.inarow.Cell;
import dev.inarow.Position;
import dev.inarow.Rules;
import dev.inarow.engine.Engine;
import dev.inarow.engine.Hint;
import dev.inarow.solver.Evaluation;
import dev.inarow.solver.Value;
import java.time.Duration;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;

class HintsTest {
    @Test
    void anEstimateGivesWayToAProofThatItsMoveLoses() {
        Position position = Rules.gomoku().start().play("h8");
        Hint hint = new Engine().hint(position, Duration.ZERO);
        Cell corner = Cell.parse("o15");
        List<Evaluation> moves = losing(position, move -> !move.equals(corner));
        assertThat(hint.best()).isNotEqualTo(corner);
        Hints hints = Hints.of(position, hint, moves);
        assertThat(hints.best()).isEqualTo(corner);
        assertThat(hints.headline()).doesNotContain("estimates");
        assertThat(hints.sequence()).isEmpty();
    }

    @Test
    void anEstimateSaysWhatIsProvedOfTheMoves() {
        Position position = Rules.gomoku().start().play("h8");
        Hint hint = new Engine().hint(position, Duration.ZERO);
        Cell corner = Cell.parse("o15");
        assertThat(Hints.of(position, hint, losing(position, move -> !move.equals(hint.best()) && !move.equals(corner)))
                        .headline())
                .matches("Play \\w+\\. Every move but \\w+ and \\w+ is proved to lose\\.")
                .contains("o15");
        assertThat(Hints.of(position, hint, losing(position, corner::equals)).headline())
                .contains("only 1 of 224 moves could be solved");
        assertThat(Hints.of(position, hint, losing(position, move -> false)).headline())
                .contains("Nothing is proved");
    }

    private static List<Evaluation> losing(Position position, Predicate<Cell> loses) {
        return position.legalMoves().stream()
                .map(move -> new Evaluation(
                        move, loses.test(move) ? Value.LOSS : Value.UNKNOWN, OptionalInt.empty(), OptionalInt.empty()))
                .toList();
    }
}
