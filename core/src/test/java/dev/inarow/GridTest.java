package dev.inarow;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class GridTest {
    private static final Grid<Integer> NINE = Grid.of(new Integer[][] {{1, 2, 3}, {4, 5, 6}, {7, 8, 9}});

    @Test
    void turnsAndMirrors() {
        assertThat(NINE.rotate(45)).hasToString("[[1], [4, 2], [7, 5, 3], [8, 6], [9]]");
        assertThat(NINE.rotate(-270)).hasToString("[[7, 4, 1], [8, 5, 2], [9, 6, 3]]");
        assertThat(NINE.rotate(30)).hasToString("[[1], [2], [4], [3], [5], [7], [6], [8], [9]]");
        assertThat(NINE.rotate(1e-30)).hasToString("[[1], [2], [3], [4], [5], [6], [7], [8], [9]]");
        assertThat(NINE.rotateToLevel(2, 4)).hasToString("[[1], [2], [4, 3], [5], [7, 6], [8], [9]]");
        assertThat(NINE.mirrorLeftRight()).hasToString("[[3, 2, 1], [6, 5, 4], [9, 8, 7]]");
        assertThat(NINE.mirrorTopBottom()).hasToString("[[7, 8, 9], [4, 5, 6], [1, 2, 3]]");
        assertThat(NINE.rotate(90).rotate(45)).isEqualTo(NINE.rotate(135));
    }

    @Test
    void everyAngleKeepsEveryCellInTheOrderOfARealRotation() {
        Random random = new Random(2);
        for (int i = 0; i < 300; i++) {
            int width = 1 + random.nextInt(25);
            int height = 1 + random.nextInt(25);
            double degrees = i % 2 == 0 ? 45 * (random.nextInt(40) - 20) : random.nextDouble() * 1440 - 720;
            Grid<Cell> turned = Grid.of(IntStream.range(0, height)
                            .mapToObj(y -> IntStream.range(0, width)
                                    .mapToObj(x -> new Cell(x, height - 1 - y))
                                    .toList())
                            .toList())
                    .rotate(degrees);
            double sin = Math.sin(Math.toRadians(degrees));
            double cos = Math.cos(Math.toRadians(degrees));
            List<List<Cell>> rows = turned.rows();
            double above = Double.MAX_VALUE;
            for (int y = 0; y < rows.size(); y++) {
                double level =
                        rows.get(y).get(0).row() * cos - rows.get(y).get(0).column() * sin;
                assertThat(level).isLessThan(above - 1e-9);
                assertThat(rows.get(y))
                        .allMatch(cell -> Math.abs(cell.row() * cos - cell.column() * sin - level) < 1e-9)
                        .isSortedAccordingTo(
                                Comparator.comparingDouble(cell -> cell.column() * cos + cell.row() * sin));
                assertThat(turned.origin(y, rows.get(y).size() - 1))
                        .isEqualTo(rows.get(y).get(rows.get(y).size() - 1));
                above = level;
            }
            assertThat(rows.stream().flatMap(List::stream))
                    .hasSize(width * height)
                    .doesNotHaveDuplicates();
        }
    }

    @Test
    void refusesWhatItCannotTurn() {
        assertThatThrownBy(() -> Grid.of(List.of(List.of(1, 2), List.of(3)))).hasMessageContaining("row 2");
        assertThatThrownBy(() -> NINE.rotate(Double.NaN)).hasMessageContaining("finite");
        assertThatThrownBy(() -> NINE.rotate(45).rotate(45)).isInstanceOf(IllegalStateException.class);
    }
}
