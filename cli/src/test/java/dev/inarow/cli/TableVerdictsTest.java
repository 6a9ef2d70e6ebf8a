package dev.inarow.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.inarow.Board;
import dev.inarow.Cell;
import dev.inarow.Player;
import dev.inarow.Position;
import dev.inarow.Rules;
import dev.inarow.Status;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The short cuts for large tables change no answer. */
class TableVerdictsTest {
    /** Games stopped anywhere, begun by either player, a few of them spoiled, with claims that may be wrong. */
    private static String table(Rules rules) {
        Random random = new Random(5);
        StringBuilder table = new StringBuilder("id,");
        for (int cell = 1; cell <= rules.width() * rules.height(); cell++) {
            table.append("pos_").append(cell).append(',');
        }
        table.append("turn,winner\n");
        for (int i = 0; i < 3000; i++) {
            Position position = rules.start();
            for (int moves = random.nextInt(60); moves > 0 && position.status() == Status.ONGOING; moves--) {
                List<Cell> legal = position.legalMoves();
                position = position.play(legal.get(random.nextInt(legal.size())));
            }
            Board board = position.board();
            board = i % 20 == 19 ? board.with(new Cell(random.nextInt(rules.width()), 1), Player.O) : board;
            Player plus = Player.values()[random.nextInt(2)];
            table.append(i % 97 == 96 ? "é" : "").append(i).append(',');
            for (int row = rules.height() - 1; row >= 0; row--) {
                for (int column = 0; column < rules.width(); column++) {
                    table.append(board.at(new Cell(column, row))
                            .map(player -> player == plus ? "1," : "-1,")
                            .orElse("0,"));
                }
            }
            table.append(List.of("1,", "-1,", ",").get(random.nextInt(3)))
                    .append(
                            i % 50 == 49
                                    ? "lost"
                                    : List.of("1", "-1", "draw", "").get(random.nextInt(4)))
                    .append(i % 700 == 699 ? "\n# a remark\n" : "\n");
        }
        return table.toString();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "--output csv --strict",
                "--output csv --first -1",
                "--output csv --no-legality",
                "--output csv --no-legality --no-gravity",
                "--output jsonl --summary"
            })
    void copiedAndCountedRowsAgreeWithThoseJudgedInFull(String options) {
        for (Rules rules : List.of(Rules.connectFour(), Rules.of(4, 3, 3).withGravity())) {
            String table = table(rules);
            String command = "judge --size " + rules.width() + "x" + rules.height() + " --k " + rules.k()
                    + (options.contains("--no-gravity") ? " " : " --gravity ") + options;
            Ran quick = Ran.of(table, command.split(" ", -1));
            assertThat(quick.err()).isEmpty();
            assertThat(quick.out()).contains("confirmed", "contradicted", "unfinished");
            Ran full = Ran.of(table, (command + " --method masks").split(" ", -1));
            if (options.contains("--summary")) {
                // Labels may come in another order.
                assertThat(quick.records()).isEqualTo(full.records());
            } else {
                assertThat(quick).isEqualTo(full);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"board,winner\nXXXO.O...,X\n", "\"board\",\"winner\"\n\"XXXO.O...\",\"X\"\n"})
    void theHeadersOfJoinedFilesAreSkipped(String file) {
        assertThat(Ran.records(file.repeat(3), "judge"))
                .extracting(row -> row.path("agreement").asText())
                .containsExactly("confirmed", "confirmed", "confirmed");
    }

    @Test
    void aStrangeWinnerIsToldOfAndTheOthersAreStillChecked() {
        List<JsonNode> rows = Ran.records("board,winner\nXXXO.O...,X\nXXXO.O...,oops\nXXXO.O...,O\n", "judge");
        assertThat(rows)
                .extracting(row -> row.path("agreement").asText())
                .containsExactly("confirmed", "", "contradicted");
        assertThat(rows)
                .extracting(row -> row.get("assumed").toString().contains("'oops' is neither a player"))
                .containsExactly(false, true, false);
    }

    @Test
    void aWinnerColumnThatIsNotCheckedIsToldOf() {
        Ran ran = Ran.of("board,winner\nXXXO.O...,O\nXXXO.O...,Ann\nXXXO.O...,Bo\n", "judge", "--summary");
        assertThat(ran.out()).contains("so none is checked as a result").doesNotContain("contradicted");
    }
}
