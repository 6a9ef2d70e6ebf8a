package dev.inarow.cli;

import dev.inarow.formats.input.Batch;
import dev.inarow.report.Json;
import dev.inarow.report.Judged;
import dev.inarow.report.Judging;
import dev.inarow.report.Summary;
import dev.inarow.report.Tally;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "judge",
        description = "Say who has won, by which cells, and whether it could have happened.",
        sortOptions = false,
        abbreviateSynopsis = true,
        footer = {
            "",
            "Examples:",
            "  inarow judge --board XOX/OXO/..X --explain --method rotation",
            "  inarow judge --moves 4455667",
            "  inarow judge --bits 0x111,0x6 --explain --method masks",
            "  inarow judge boards.csv --summary",
            "  inarow judge --game renju tournament/ --summary --strict"
        })
final class JudgeCommand implements Action {
    /** Enough to show what is wrong with a file. The summary lists more. */
    private static final int ERRORS_IN_SUMMARY = 20;

    private static final int MAX_THREADS = 8;

    private final Console console;

    @Mixin
    InputOptions input = new InputOptions();

    @Mixin
    OutputOption output = new OutputOption();

    @Option(names = "--summary", description = "Print totals, with labels set against outcomes.")
    boolean summary;

    @Option(names = "--strict", description = "Exit 1 if anything is illegal or contradicts its recorded result.")
    boolean strict;

    @Option(names = "--witness", description = "Give moves that reach each bare board.")
    boolean witness;

    @Option(names = "--no-legality", description = "Skip the legality check.")
    boolean noLegality;

    @Option(names = "--method", paramLabel = "METHOD", description = "auto, rotation, masks or shifts. All agree.")
    String method = "auto";

    @Option(names = "--explain", description = "Show the method's working, in text output.")
    boolean explain;

    private final Tally total = new Tally();
    private int errors;

    JudgeCommand(Console console) {
        this.console = console;
    }

    @Override
    public boolean lacksInput() {
        return input.waitsForTyping(console);
    }

    @Override
    public int run() {
        Judging judging = new Judging(Judging.method(method), !noLegality, witness, explain);
        Printer printer = new Printer(console, output.kind(), judging.csvColumns());
        int threads = Math.min(MAX_THREADS, Runtime.getRuntime().availableProcessors());
        Pipeline pipeline = new Pipeline(threads, threads + (summary ? 8 : 2), console);
        Run run = new Run(
                console,
                pipeline,
                batch -> pipeline.submit(
                        () -> summary ? tally(batch, judging, printer) : print(batch, judging, printer)));
        try (Progress unused = Progress.bar(console, input.bytes(), run::bytesRead)) {
            run.over(input);
        }
        if (!summary) {
            return printer.status(strict);
        }
        Summary totals = new Summary(total, !noLegality);
        console.print(
                switch (output.kind()) {
                    case TEXT -> totals.text(console.ink());
                    case JSONL -> Json.line(totals.fields());
                    case CSV -> totals.csv();
                });
        return Math.max(printer.status(false), strict && total.hasFindings() ? Main.FINDING : 0);
    }

    private static Runnable print(Batch batch, Judging judging, Printer printer) {
        List<Judged> answers = new ArrayList<>();
        batch.forEach(entry -> answers.add(judging.judge(entry)));
        return printer.render(answers);
    }

    private Runnable tally(Batch batch, Judging judging, Printer printer) {
        List<String> found = new ArrayList<>();
        Tally tally = Tally.of(batch, judging, found::add);
        return () -> {
            total.add(tally);
            for (int i = 0; i < found.size() && errors <= ERRORS_IN_SUMMARY; i++) {
                printer.complain(
                        errors++ < ERRORS_IN_SUMMARY
                                ? found.get(i)
                                : "there are more errors: leave out --summary to see them all");
            }
        };
    }
}
