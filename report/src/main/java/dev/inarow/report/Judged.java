package dev.inarow.report;

import dev.inarow.Board;
import dev.inarow.Legality;
import dev.inarow.Problem;
import dev.inarow.Status;
import dev.inarow.Verdict;
import dev.inarow.WinRule;
import dev.inarow.formats.Assumption;
import dev.inarow.formats.input.Content;
import dev.inarow.formats.input.Entry;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** An entry and its verdict, which is null if the entry has an error. */
public record Judged(Entry entry, @Nullable Verdict verdict, Judging judging) implements Answer {
    @Override
    public List<Map<String, @Nullable Object>> records() {
        Map<String, @Nullable Object> fields = Fields.start(entry);
        if (verdict == null) {
            return List.of(fields);
        }
        Board board = verdict.board();
        Fields.put(
                fields,
                "status",
                verdict.status(),
                "winner",
                winner(),
                "lines",
                verdict.lines().stream()
                        .map(line -> Fields.of(
                                "player",
                                board.name(line.player()),
                                "direction",
                                line.direction(),
                                "cells",
                                line.cells()))
                        .toList(),
                "next",
                verdict.next().map(board::name),
                "legal",
                verdict.legality() == Legality.LEGAL ? Boolean.TRUE : isIllegal() ? Boolean.FALSE : null,
                "problems",
                verdict.problems().stream().map(Judged::fields).toList());
        if (judging.witness()) {
            Fields.put(
                    fields,
                    "witness",
                    witness(),
                    "first",
                    verdict.starters().stream().findFirst().map(board::name));
        }
        entry.label().ifPresent(label -> fields.put("label", label));
        if (entry.game().isPresent()) {
            fields.put("endedAt", verdict.endedAt());
        }
        if (verdict.rules().winRule() == WinRule.RENJU) {
            fields.put("foul", verdict.foul());
            if (verdict.lines().isEmpty()) {
                fields.put(
                        "forbidden",
                        verdict.forbidden().entrySet().stream()
                                .map(point -> Fields.of("cell", point.getKey(), "kind", point.getValue()))
                                .toList());
            }
        }
        entry.recorded().ifPresent(recorded -> Fields.put(fields, "recorded", recorded, "agreement", agreement()));
        return List.of(Fields.put(fields, "assumed", Fields.assumed(assumed())));
    }

    private static Map<String, @Nullable Object> fields(Problem problem) {
        Map<String, @Nullable Object> fields =
                Fields.of("code", problem.code(), "message", problem.message(), "cells", problem.cells());
        problem.move().ifPresent(move -> fields.put("move", move));
        return fields;
    }

    Optional<String> winner() {
        return verdict == null ? Optional.empty() : verdict.winner().map(verdict.board()::name);
    }

    Optional<List<String>> witness() {
        return verdict == null
                ? Optional.empty()
                : verdict.witness()
                        .map(moves ->
                                moves.stream().map(verdict.rules()::moveName).toList());
    }

    boolean isIllegal() {
        return verdict != null && verdict.legality() == Legality.ILLEGAL;
    }

    @Nullable
    Agreement agreement() {
        if (verdict == null || entry.recorded().isEmpty()) {
            return null;
        }
        if (verdict.status() == Status.ONGOING) {
            return Agreement.UNFINISHED;
        }
        return winner().orElse(Content.DRAW).equals(entry.recorded().get())
                ? Agreement.CONFIRMED
                : Agreement.CONTRADICTED;
    }

    /** Adds whose turn it is, where that is a guess. */
    @Override
    public List<Assumption> assumed() {
        if (verdict == null || verdict.starters().size() < 2 || verdict.next().isEmpty()) {
            return entry.assumptions();
        }
        String first = verdict.board().name(verdict.starters().get(0));
        String why = entry.content().likelyFirst() != null ? "as the input suggests" : "by custom";
        List<Assumption> assumed = new ArrayList<>(entry.assumptions());
        assumed.add(new Assumption(
                "first", first, "either player could have begun; " + first + " is taken to have, " + why));
        return assumed;
    }

    @Override
    public boolean isFinding() {
        return isIllegal() || agreement() == Agreement.CONTRADICTED;
    }

    @Override
    public String text(Ink ink) {
        return new VerdictText(this, Objects.requireNonNull(verdict)).write(ink);
    }
}
