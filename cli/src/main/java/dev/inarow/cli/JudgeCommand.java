package dev.inarow.cli;

import dev.inarow.formats.input.Batch;
import dev.inarow.report.Json;
import dev.inarow.report.Judged;
import dev.inarow.report.Judging;
import dev.inarow.report.Summary;
import dev.inarow.report.Tally;
import java.util.ArrayList;
import java.util.List;

/** {@code inarow judge}. */
final class JudgeCommand implements Action {
    /** Enough to show what is wrong with a file. The summary lists more. */
    private static final int ERRORS_IN_SUMMARY = 20;

    private static final int MAX_THREADS = 8;

    private final Tally total = new Tally();
    private int errors;

    @Override
    public Usage usage() {
        return new Usage("Say who has won, by which cells, and whether it could have happened.")
                .input()
                .output()
                .flag("summary", "Print totals, with labels set against outcomes.")
                .flag("strict", "Exit 1 if anything is illegal or contradicts its recorded result.")
                .flag("witness", "Give moves that reach each bare board.")
                .flag("no-legality", "Skip the legality check.")
                .value("method", "METHOD", "auto, rotation, masks or shifts. All agree.")
                .flag("explain", "Show the method's working, in text output.")
                .examples(
                        "judge --board XOX/OXO/..X --explain --method rotation",
                        "judge --moves 4455667",
                        "judge --bits 0x111,0x6 --explain --method masks",
                        "judge boards.csv --summary",
                        "judge --game renju tournament/ --summary --strict");
    }

    @Override
    public int run(Given given, Console console) {
        Judging judging = new Judging(
                Judging.method(given.value("method", "auto")),
                !given.flag("no-legality"),
                given.flag("witness"),
                given.flag("explain"));
        boolean summary = given.flag("summary");
        boolean strict = given.flag("strict");
        Printer printer = new Printer(console, given.output(), judging.csvColumns());
        int threads = Math.min(MAX_THREADS, Runtime.getRuntime().availableProcessors());
        Pipeline pipeline = new Pipeline(threads, threads + (summary ? 8 : 2), console);
        Run run = new Run(
                console,
                pipeline,
                batch -> pipeline.submit(
                        () -> summary ? tally(batch, judging, printer) : print(batch, judging, printer)));
        try (Progress unused = Progress.bar(console, given.inputBytes(), run::bytesRead)) {
            run.over(given);
        }
        if (!summary) {
            return printer.status(strict);
        }
        Summary totals = new Summary(total, judging.legality());
        console.print(
                switch (given.output()) {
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
