package dev.inarow.report;

import dev.inarow.Rules;
import dev.inarow.Verdict;
import dev.inarow.formats.Assumption;
import dev.inarow.formats.input.Entry;
import dev.inarow.formats.input.Words;
import dev.inarow.solver.ReviewedMove;
import dev.inarow.solver.Value;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A game and the review of its moves. */
public record Reviewed(
        Entry entry,
        Verdict verdict,
        List<ReviewedMove> moves,
        @Override List<Assumption> assumed) implements Answer {
    @Override
    public List<Map<String, @Nullable Object>> records() {
        Rules rules = verdict.rules();
        return moves.stream()
                .map(move -> Fields.put(
                        Fields.start(entry),
                        "ply",
                        move.ply(),
                        "player",
                        verdict.board().name(move.player()),
                        "move",
                        move.move().map(rules::moveName).orElse("pass"),
                        "before",
                        move.before(),
                        "after",
                        move.after(),
                        "best",
                        move.best().map(rules::moveName),
                        "mistake",
                        move.isMistake(),
                        "label",
                        entry.label(),
                        "assumed",
                        Fields.assumed(assumed)))
                .toList();
    }

    @Override
    public String text(Ink ink) {
        StringBuilder text = new StringBuilder(ink.bold(headline(moves))).append('\n');
        for (ReviewedMove move : moves) {
            String line = String.format(
                    Locale.ROOT,
                    "%4d. %-5s %-4s %-7s",
                    move.ply(),
                    BoardText.name(verdict.board(), move.player()),
                    move.move().map(verdict.rules()::moveName).orElse("pass"),
                    Words.of(move.after()));
            text.append(
                            move.isMistake()
                                    ? ink.alert(line + " ?? " + mistake(verdict.rules(), move))
                                    : line.stripTrailing())
                    .append('\n');
        }
        return text.append(VerdictText.headline(verdict)).append('\n').toString();
    }

    public static String headline(List<ReviewedMove> moves) {
        long mistakes = moves.stream().filter(ReviewedMove::isMistake).count();
        long unknown = moves.stream()
                .filter(move -> move.before() == Value.UNKNOWN || move.after() == Value.UNKNOWN)
                .count();
        return (mistakes == 0 ? "No mistake found" : Words.count(mistakes, "mistake")) + " in "
                + Words.count(moves.size(), "move")
                + (unknown > 0 ? ", of which " + unknown + " could not be solved in time." : ".");
    }

    /** Says what a mistake lost, and what would have kept it. */
    public static String mistake(Rules rules, ReviewedMove move) {
        return "threw away a " + Words.of(move.before()) + ": "
                + SolutionText.move(rules, move.best().orElseThrow()) + " kept it";
    }
}
