package dev.inarow;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigInteger;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class FindersTest {
    @Test
    void agreeWithAPlainScannerOnEvery3x3Board() {
        for (int number = 0; number < 19_683; number++) {
            check(Plain.numbered(3, 3, number), 3);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "1,1", "1,63", "1,64", "32,1", "33,1", "2,31", "7,6", "8,7", "7,8", "7,9", "9,7", "8,8", "16,7", "11,11",
        "13,9", "8,16", "15,15", "3,70", "70,3"
    })
    void agreeOnBothSidesOf64And128Bits(int width, int height) {
        Random random = new Random(width * 1000L + height);
        for (int i = 0; i < 150; i++) {
            check(
                    Plain.random(width, height, random),
                    2 + random.nextInt(i % 3 == 0 ? Math.max(width, height) + 1 : 5));
        }
    }

    @Test
    void agreeOnRandomSizes() {
        Random random = new Random(1);
        for (int i = 0; i < 1000; i++) {
            check(Plain.random(1 + random.nextInt(20), 1 + random.nextInt(20), random), 2 + random.nextInt(8));
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"ROTATION", "SHIFTS"})
    void findTheLongestDiagonalOfTheLargestBoard(Method method) {
        Board board = Board.of(1000, 1000, cell -> cell.column() == cell.row() ? Player.O : null);
        Verdict verdict =
                Referee.of(Rules.of(1000, 1000, 1000)).withMethod(method).judge(board);
        assertThat(verdict.lines())
                .singleElement()
                .satisfies(line -> assertThat(line.cells()).hasSize(1000).endsWith(Cell.parse("all1000")));
    }

    @Test
    void theMaskTableHasThePublishedSizes() {
        assertThat(Stream.of(Rules.ticTacToe(), Rules.connectFour(), Rules.gomoku())
                        .map(rules -> rules.windows().size()))
                .containsExactly(8, 69, 572);
        assertThat(Rules.ticTacToe().windows().get(0).mask()).isEqualTo(BigInteger.valueOf(0x1c0));
        assertThatThrownBy(() -> Rules.of(65, 64, 5).windows()).hasMessageContaining("4,096");
    }

    @ParameterizedTest
    @CsvSource({"7,6,4", "8,7,4", "8,7,5", "2,31,4", "1,63,4", "1,63,40", "32,1,4", "32,1,32", "3,3,3", "5,5,2", "4,4,9"
    })
    void rawBitTestsAgreeToo(int width, int height, int k) {
        Random random = new Random(k);
        Bitboards bitboards = Bitboards.of(Rules.of(width, height, k));
        long[] boards = new long[300];
        boolean[] expected = new boolean[boards.length];
        for (int i = 0; i < boards.length; i++) {
            Board board = Plain.random(width, height, random);
            Set<Cell> winning = Plain.runs(board, k).stream()
                    .filter(run -> run.player() == Player.X)
                    .flatMap(run -> run.cells().stream())
                    .collect(Collectors.toSet());
            boards[i] = board.bitboard(Player.X);
            expected[i] = !winning.isEmpty();
            assertThat(bitboards.hasLine(boards[i])).isEqualTo(expected[i]);
            for (Cell cell : board.cells(Player.X)) {
                assertThat(bitboards.hasLineThrough(boards[i], bitboards.bit(cell.column(), cell.row())))
                        .isEqualTo(winning.contains(cell));
            }
        }
        bitboards.findLines(boards, boards);
        for (int i = 0; i < boards.length; i++) {
            assertThat(boards[i] != 0).isEqualTo(expected[i]);
        }
    }

    private static void check(Board board, int k) {
        Set<Line> expected = Plain.runs(board, k);
        Referee referee = Referee.of(Rules.of(board.width(), board.height(), k)).withoutLegality();
        List<Line> byShifts = referee.judge(board).lines();
        assertThat(byShifts).as("k=%d on%n%s", k, board).hasSameSizeAs(expected);
        assertThat(new HashSet<>(byShifts)).isEqualTo(expected);
        assertThat(referee.withMethod(Method.ROTATION).judge(board).lines()).isEqualTo(byShifts);
        assertThat(referee.withMethod(Method.MASKS).judge(board).lines()).isEqualTo(byShifts);
    }
}
