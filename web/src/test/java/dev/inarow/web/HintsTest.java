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
import org.junit.jupiter.api.Test;

class HintsTest {
    @Test
    void anEstimateGivesWayToAProofThatItsMoveLoses() {
        Position position = Rules.gomoku().start().play("h8");
        Hint hint = new Engine().hint(position, Duration.ZERO);
        Cell corner = Cell.parse("o15");
        List<Evaluation> moves = position.legalMoves().stream()
                .map(move -> new Evaluation(
                        move,
                        move.equals(corner) ? Value.UNKNOWN : Value.LOSS,
                        OptionalInt.empty(),
                        OptionalInt.empty()))
                .toList();
        assertThat(hint.best()).isNotEqualTo(corner);
        Hints hints = Hints.of(position, hint, moves);
        assertThat(hints.best()).isEqualTo(corner);
        assertThat(hints.headline()).doesNotContain("estimates");
        assertThat(hints.sequence()).isEmpty();
    }
}
