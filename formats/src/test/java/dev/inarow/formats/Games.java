package dev.inarow.formats;

import dev.inarow.Board;
import dev.inarow.Cell;
import dev.inarow.Position;
import dev.inarow.Rules;
import java.util.List;
import java.util.Random;

/** Random games, and boards as rows of symbols. */
public final class Games {
    private Games() {}

    /** Plays at least five moves, so that both players show. */
    public static Board played(Rules rules, Random random) {
        Position position = rules.start();
        for (int moves = 5 + random.nextInt(Math.min(60, rules.width() * rules.height()));
                moves > 0 && !position.isOver();
                moves--) {
            List<Cell> legal = position.legalMoves();
            position = position.play(legal.get(random.nextInt(legal.size())));
        }
        return position.board();
    }

    /** Spells a board with the symbols for X, O and an empty cell. */
    public static List<List<String>> rows(Board board, String... symbols) {
        return board.toString()
                .lines()
                .map(row -> row.chars().mapToObj(c -> symbols["XO.".indexOf(c)]).toList())
                .toList();
    }
}
