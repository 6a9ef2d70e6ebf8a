package dev.inarow;

import dev.inarow.internal.Directions;
import dev.inarow.internal.Stones;
import dev.inarow.internal.rules.RuleSet;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a board shows, however it came about.
 *
 * @param lines the winning runs
 * @param endings the runs that end a game: the lines, and those that prove a foul
 * @param fouler who made the foul, if there is one
 * @param drawnUnlessWon whether the board is full, or both players have passed
 */
record Outcome(
        List<Line> lines,
        List<Line> endings,
        @Nullable Foul foul,
        @Nullable Player fouler,
        boolean drawnUnlessWon) {
    static Outcome of(Board board, Rules rules, Method method) {
        RuleSet ruleSet = rules.ruleSet();
        Stones stones = board.stones();
        LineFinder finder = method.finder();
        List<Line> lines = new ArrayList<>();
        List<Line> endings = new ArrayList<>();
        Player fouler = null;
        for (Player player : Player.values()) {
            for (Line run : finder.runs(board, player, rules.k())) {
                Cell first = run.cells().get(0);
                int step = Directions.bitStep(run.direction(), board.height());
                int length = run.cells().size();
                if (ruleSet.runWins(stones, player, stones.bit(first.column(), first.row()), step, length)) {
                    lines.add(run);
                    endings.add(run);
                } else if (length > rules.k() && ruleSet.isOverlineFoul(player)) {
                    fouler = player;
                    endings.add(run);
                }
            }
        }
        if (lines.size() > 1) {
            lines.sort(Comparator.comparing((Line line) -> line.cells().get(0)).thenComparing(Line::direction));
        }
        return lines.isEmpty() && fouler != null
                ? new Outcome(List.of(), endings, Foul.OVERLINE, fouler, board.isFull())
                : new Outcome(List.copyOf(lines), endings, null, null, board.isFull());
    }

    /** Adds what only the order of moves can show, from the position at which a replay stopped. */
    Outcome endedAs(Position end) {
        Player loser = end.winner().map(Player::opponent).orElse(null);
        return end.foul().isPresent()
                ? new Outcome(lines, endings, end.foul().get(), loser, drawnUnlessWon)
                : new Outcome(lines, endings, foul, fouler, end.status() == Status.DRAW);
    }

    Status status() {
        if (lines.size() > 1 && hasLine(Player.X) && hasLine(Player.O)) {
            return Status.CONFLICT;
        }
        return !lines.isEmpty() || foul != null ? Status.WIN : drawnUnlessWon ? Status.DRAW : Status.ONGOING;
    }

    @Nullable
    Player winner() {
        if (status() != Status.WIN) {
            return null;
        }
        return fouler != null ? fouler.opponent() : lines.get(0).player();
    }

    private boolean hasLine(Player player) {
        for (Line line : lines) {
            if (line.player() == player) {
                return true;
            }
        }
        return false;
    }
}
