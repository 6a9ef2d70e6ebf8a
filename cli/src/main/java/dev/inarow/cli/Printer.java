package dev.inarow.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.inarow.formats.Assumption;
import dev.inarow.formats.input.Entry;
import dev.inarow.formats.input.Words;
import dev.inarow.report.Answer;
import dev.inarow.report.Csv;
import dev.inarow.report.Guesses;
import dev.inarow.report.Ink;
import dev.inarow.report.Json;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Turns answers into output. Rendering runs on any thread; what it returns runs on the writer's, in input order. */
final class Printer {
    private final Console console;
    private final Output kind;
    private final Csv csv;
    private final Ink ink;

    // The writer's own.
    private @Nullable List<String> header;
    private final Set<String> told = new HashSet<>();
    private String toldOf = "";
    private boolean started;
    private volatile boolean failed;
    private volatile boolean findings;

    Printer(Console console, Output kind, List<String> csvColumns) {
        this.console = console;
        this.kind = kind;
        csv = new Csv(csvColumns);
        ink = console.ink();
    }

    /** Renders answers that have the same header. */
    Runnable render(List<? extends Answer> answers) {
        List<Runnable> steps = new ArrayList<>();
        StringBuilder records = new StringBuilder();
        for (Answer answer : answers) {
            if (answer.isFinding()) {
                findings = true;
            }
            answer.entry().error().ifPresent(error -> steps.add(() -> complain(error)));
            if (kind == Output.TEXT && answer.entry().error().isEmpty()) {
                String text = answer.text(ink);
                steps.add(() -> printText(answer.entry(), text, answer.assumed()));
            } else if (kind != Output.TEXT) {
                answer.records()
                        .forEach(record -> records.append(
                                kind == Output.JSONL ? Json.line(record) : csv.row(answer.entry(), record)));
            }
        }
        byte[] bytes = records.toString().getBytes(UTF_8);
        List<String> names = answers.isEmpty() ? null : answers.get(0).entry().header();
        return () -> {
            if (kind == Output.CSV && names != null && !names.equals(header)) {
                header = names;
                console.print(csv.header(names));
            }
            console.print(bytes);
            steps.forEach(Runnable::run);
        };
    }

    /** The verdict comes first. A guess is told once for each source, however many of its records share it. */
    private void printText(Entry entry, String text, List<Assumption> assumed) {
        if (!toldOf.equals(entry.source()) || entry.header().isEmpty() || told.size() > 1000) {
            told.clear();
            toldOf = entry.source();
        }
        StringBuilder all = new StringBuilder(started ? "\n" : "").append(text);
        if (!entry.source().startsWith("--") && (!entry.source().equals("-") || entry.index() > 1)) {
            all.append(ink.faint("From " + Words.printable(entry.place()) + "."))
                    .append('\n');
        }
        for (Assumption guess : assumed) {
            all.append(told.add(guess.message()) || guess.option().equals("first") ? Guesses.line(guess, ink) : "");
        }
        started = true;
        console.print(all.toString());
    }

    void complain(String error) {
        failed = true;
        if (kind == Output.TEXT) {
            console.flush();
        }
        console.complain(error);
    }

    int status(boolean strict) {
        return failed ? Main.FAILURE : strict && findings ? Main.FINDING : 0;
    }
}
