package dev.inarow;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;

/** A referee too simple to be wrong, to hold the real one against. */
final class Plain {
    private Plain() {}

    static Set<Line> runs(Board board, int k) {
        Set<Line> runs = new HashSet<>();
        int[][] steps = {{1, 0}, {0, 1}, {1, 1}, {1, -1}};
        for (Player player : Player.values()) {
            for (int i = 0; i < board.width() * board.height() * 4; i++) {
                int x = i / 4 / board.height();
                int y = i / 4 % board.height();
                int[] step = steps[i % 4];
                List<Cell> cells = new ArrayList<>();
                boolean starts = board.at(new Cell(x - step[0], y - step[1])).orElse(null) != player;
                for (; starts && board.at(new Cell(x, y)).orElse(null) == player; x += step[0], y += step[1]) {
                    cells.add(new Cell(x, y));
                }
                if (cells.size() >= k) {
                    runs.add(new Line(player, Direction.values()[i % 4], cells));
                }
            }
        }
        return runs;
    }

    /** Returns the board whose cells are the digits of a number in base 3. */
    static Board numbered(int width, int height, int number) {
        return Board.of(
                width, height, cell -> owner(number / (int) Math.pow(3, cell.column() * height + cell.row()) % 3));
    }

    static Board random(int width, int height, Random random) {
        double x = random.nextDouble();
        double filled = Math.sqrt(random.nextDouble());
        return Board.of(
                width, height, cell -> owner(random.nextDouble() > filled ? 0 : random.nextDouble() < x ? 1 : 2));
    }

    private static Player owner(int digit) {
        return digit == 0 ? null : Player.values()[digit - 1];
    }

    static Set<Position> reachable(Rules rules) {
        Set<Position> all = new HashSet<>();
        for (Set<Position> ply = Set.of(rules.start()); !ply.isEmpty(); ply = after(ply)) {
            all.addAll(ply);
        }
        return all;
    }

    static Set<Position> after(Set<Position> positions) {
        Set<Position> next = new HashSet<>();
        positions.forEach(position -> position.legalMoves().forEach(move -> next.add(position.play(move))));
        return next;
    }

    static Position playout(Rules rules, int maxMoves, Random random) {
        Position position = rules.start();
        for (int i = 0; i < maxMoves && !position.isOver(); i++) {
            List<Cell> moves = position.legalMoves();
            position = position.play(moves.get(random.nextInt(moves.size())));
        }
        return position;
    }
}
