package dev.inarow;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigInteger;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BoardTest {
    private static final Board BOARD = Board.parse("""
            X O .
            . X .
            O . X
            """);

    @Test
    void everyFactoryGivesTheSameBoard() {
        assertThat(List.of(
                        Board.parse("XO./.X./O.X"),
                        Board.parse("XO \n X \nO X"),
                        Board.parse(BOARD.toString()),
                        Board.of(new char[][] {{'R', 'Y', ' '}, {0, 'R', '.'}, {'Y', '-', 'R'}}),
                        Board.of(new int[][] {{1, -1, 0}, {0, 1, 0}, {-1, 0, 1}}),
                        Board.fromBitFields(3, 3, 0b100_010_001, 0b001_000_010),
                        Board.fromBitboards(3, 3, 0b0001_0010_0100, 0b0000_0100_0001)))
                .containsOnly(BOARD);
        assertThat(BOARD.bitField(Player.O)).isEqualTo(BigInteger.valueOf(0b001_000_010));
        assertThat(Board.parse("YR").name(Player.X)).isEqualTo("R");
    }

    @Test
    void badInputNamesItsCause() {
        assertThatThrownBy(() -> Board.parse("XO./X./...")).hasMessageContaining("row 2 has 2 cells");
        assertThatThrownBy(() -> Board.parse("XOZ")).hasMessageContaining("Z");
        assertThatThrownBy(() -> Board.parse("")).hasMessageContaining("1 to 1,000");
        assertThatThrownBy(() -> Board.fromBitFields(3, 3, 512, 0)).hasMessageContaining("bit 9");
        assertThatThrownBy(() -> Board.fromBitFields(3, 3, 3, 2)).hasMessageContaining("both players have bit 1");
        assertThatThrownBy(() -> Board.fromBitboards(3, 3, 8, 0)).hasMessageContaining("bit 3");
        assertThatThrownBy(() -> Rules.connectFour().judge(BOARD)).hasMessageContaining("3x3");
    }

    @Test
    void theWidestSpacedRowIsRead() {
        assertThat(Board.parse("X . ".repeat(500)).count(Player.X)).isEqualTo(500);
    }

    @ParameterizedTest
    @CsvSource({"a1,0,0", "i9,8,8", "z1,25,0", "aa10,26,9", "all1000,999,999"})
    void cellNamesGoBothWays(String name, int column, int row) {
        assertThat(Cell.parse(name.toUpperCase(Locale.ROOT)))
                .isEqualTo(new Cell(column, row))
                .hasToString(name);
    }

    @Test
    void ticTacToeHas765PositionsUpToSymmetry() {
        Rules rules = Rules.ticTacToe();
        assertThat(Plain.reachable(rules).stream()
                        .map(position -> rules.canonical(position.board()))
                        .distinct())
                .hasSize(765);
    }

    @Test
    void cellsFollowTheirBoard() {
        Board board = Plain.random(5, 3, new Random(3));
        for (Symmetry symmetry : Symmetry.values()) {
            Board moved = symmetry.apply(board);
            assertThat(symmetry.inverse().apply(moved)).isEqualTo(board);
            assertThat(board.cells(Player.X).stream().map(cell -> symmetry.apply(cell, 5, 3)))
                    .containsExactlyInAnyOrderElementsOf(moved.cells(Player.X));
        }
        assertThat(Symmetry.ROTATE_90.apply(board).grid())
                .isEqualTo(board.grid().rotate(90));
        assertThat(Rules.connectFour().symmetries()).containsExactly(Symmetry.IDENTITY, Symmetry.MIRROR_LEFT_RIGHT);
        assertThat(Rules.of(5, 3, 3).symmetries()).hasSize(4);
    }
}
