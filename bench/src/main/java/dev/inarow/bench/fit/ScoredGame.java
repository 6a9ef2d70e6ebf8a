package dev.inarow.bench.fit;

import dev.inarow.Cell;
import dev.inarow.Game;
import dev.inarow.Player;
import dev.inarow.Position;
import dev.inarow.Rules;
import dev.inarow.engine.weights.Weights;
import dev.inarow.formats.BoardReader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * A game to learn from. As a line of text it is its rules' name and its turns. A turn is the cell played, and if the
 * position was searched, the best move and its score: {@code gomoku h8 i9 g9:g9:35 a1:g7:-20}.
 */
record ScoredGame(Rules rules, List<Turn> turns) {
    /** How much of a position's label comes from how the game went on, and not from its own search. */
    private static final double HINDSIGHT = 0.6;

    /** A turn with no best move teaches nothing. The chance is the mover's, of winning. */
    record Turn(Cell played, Optional<Cell> best, double chance) {
        static Turn unsearched(Cell played) {
            return new Turn(played, Optional.empty(), 0);
        }

        static Turn searched(Cell played, Cell best, int score) {
            return new Turn(played, Optional.of(best), 1 / (1 + Math.exp(-(double) score / Weights.VALUE_SCALE)));
        }

        private static Turn parse(String text) {
            String[] parts = text.split(":", -1);
            return parts.length == 1
                    ? unsearched(Cell.parse(text))
                    : searched(Cell.parse(parts[0]), Cell.parse(parts[1]), Integer.parseInt(parts[2]));
        }
    }

    static ScoredGame parse(String line) {
        List<String> words = Arrays.asList(line.split(" ", -1));
        return new ScoredGame(
                Rules.named(words.get(0)),
                words.stream().skip(1).map(Turn::parse).collect(Collectors.toList()));
    }

    /** Reads the finished games in a folder. Each move counts as the best, and each chance is the result. */
    static List<ScoredGame> tournament(Path folder) {
        TreeMap<String, ScoredGame> games = new TreeMap<>(Comparator.naturalOrder());
        BoardReader.detecting().read(folder, reading -> {
            if (reading.error().isEmpty() && reading.game().isPresent()) {
                Game game = reading.game().orElseThrow();
                List<Position> positions = game.positions();
                Position end = positions.get(positions.size() - 1);
                if (end.isOver() && game.first() == Player.X && !game.played().contains(Optional.<Cell>empty())) {
                    games.put(reading.source() + " " + reading.index(), finished(game, end.winner()));
                }
            }
        });
        return List.copyOf(games.values());
    }

    private static ScoredGame finished(Game game, Optional<Player> winner) {
        double chance = winner.map(player -> player == Player.X ? 1.0 : 0.0).orElse(0.5);
        List<Turn> turns = new ArrayList<>();
        for (Optional<Cell> move : game.played()) {
            turns.add(new Turn(move.orElseThrow(), move, turns.size() % 2 == 0 ? chance : 1 - chance));
        }
        return new ScoredGame(game.rules(), turns);
    }

    /** Returns each turn's chance, blended with those after it for as long as the best move was played. */
    double[] labels() {
        double[] labels = new double[turns.size()];
        for (int i = labels.length - 1; i >= 0; i--) {
            Turn turn = turns.get(i);
            boolean goesOn = i + 1 < labels.length && turn.best().equals(Optional.of(turn.played()));
            labels[i] = goesOn ? (1 - HINDSIGHT) * turn.chance() + HINDSIGHT * (1 - labels[i + 1]) : turn.chance();
        }
        return labels;
    }
}
