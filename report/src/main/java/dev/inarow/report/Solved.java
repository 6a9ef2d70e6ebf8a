package dev.inarow.report;

import dev.inarow.Rules;
import dev.inarow.Verdict;
import dev.inarow.formats.Assumption;
import dev.inarow.formats.input.Entry;
import dev.inarow.formats.input.Words;
import dev.inarow.solver.Solution;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A position and its solution, which is null for a finished game or an error. */
public record Solved(
        Judged judged,
        @Nullable Solution solution,
        @Override List<Assumption> assumed) implements Answer {
    @Override
    public Entry entry() {
        return judged.entry();
    }

    @Override
    public List<Map<String, @Nullable Object>> records() {
        Map<String, @Nullable Object> fields = Fields.start(entry());
        Verdict verdict = judged.verdict();
        if (verdict == null) {
            return List.of(fields);
        }
        Rules rules = verdict.rules();
        Fields.put(
                fields,
                "status",
                verdict.status(),
                "winner",
                judged.winner(),
                "next",
                verdict.next().map(verdict.board()::name));
        if (solution != null) {
            Fields.put(
                    fields,
                    "value",
                    solution.value(),
                    "plies",
                    solution.plies(),
                    "score",
                    solution.score(),
                    "best",
                    solution.best().map(rules::moveName));
            if (!solution.moves().isEmpty()) {
                fields.put(
                        "moves",
                        solution.moves().stream()
                                .map(move -> Fields.of(
                                        "move",
                                        rules.moveName(move.move()),
                                        "value",
                                        move.value(),
                                        "score",
                                        move.score(),
                                        "plies",
                                        move.plies()))
                                .toList());
            }
            Fields.put(
                    fields, "nodes", solution.nodes(), "micros", solution.time().toNanos() / 1000);
        }
        entry().label().ifPresent(label -> fields.put("label", label));
        return List.of(Fields.put(fields, "assumed", Fields.assumed(assumed)));
    }

    @Override
    public String text(Ink ink) {
        return solution == null
                ? judged.text(ink)
                : SolutionText.of(Objects.requireNonNull(judged.verdict()).position(), solution, ink)
                        + entry().label()
                                .map(label -> "Label: " + Words.printable(label) + "\n")
                                .orElse("");
    }
}
