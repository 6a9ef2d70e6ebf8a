package dev.inarow.cli;

import dev.inarow.Rules;
import dev.inarow.formats.FormatException;
import dev.inarow.formats.input.Entry;
import dev.inarow.formats.input.Words;
import dev.inarow.report.Answer;
import dev.inarow.report.Solving;
import dev.inarow.solver.SolveOptions;
import dev.inarow.solver.Solver;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BiFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The run that the commands which search have in common. */
final class SearchRun {
    private static final long USUAL_TABLE_BYTES = 256L << 20;

    /** One slow position should not leave the other cores idle, so many may be finished ahead of it. */
    private static final int POSITIONS_AHEAD = 256;

    private final Given given;
    private final Console console;
    private final AtomicInteger unfinished = new AtomicInteger();
    private final AtomicLong finished = new AtomicLong();
    private @Nullable Rules rules;

    SearchRun(Given given, Console console) {
        this.given = given;
        this.console = console;
    }

    /** Answers every entry. A batch is split between the threads, and a position on its own gets them all. */
    int run(List<String> csvColumns, SolveOptions asked, BiFunction<Solving, Entry, List<? extends Answer>> question) {
        Printer printer = new Printer(console, given.output(), csvColumns);
        int threads = given.number("threads", Math.min(256, Runtime.getRuntime().availableProcessors()));
        boolean fresh = given.flag("fresh");
        String timeLimit = given.value("time-limit");
        SolveOptions options = given.flag("no-book") ? asked.withoutBook() : asked;
        SolveOptions together = options.withThreads(threads);
        Duration limit = timeLimit == null ? null : Solving.duration(timeLimit);
        Solver solver = new Solver(tableBytes());
        Pipeline pipeline = new Pipeline(fresh ? 1 : threads, POSITIONS_AHEAD, console);
        Run run = new Run(console, pipeline, batch -> {
            List<Entry> entries = new ArrayList<>();
            batch.forEach(entries::add);
            unfinished.addAndGet(entries.size());
            for (Entry entry : entries) {
                waitForTable(entry, pipeline);
                pipeline.submit(() -> {
                    if (fresh) {
                        solver.clear();
                    }
                    Runnable rendered = printer.render(question.apply(
                            new Solving(solver, fresh || unfinished.get() == 1 ? together : options, limit), entry));
                    unfinished.decrementAndGet();
                    finished.incrementAndGet();
                    return rendered;
                });
            }
        });
        long start = System.nanoTime();
        try (Progress unused = Progress.line(
                console,
                () -> unfinished.get() == 0
                        ? ""
                        : String.format(
                                Locale.ROOT,
                                "Searching: %,d answered, %,d positions looked at, %d s",
                                finished.get(),
                                solver.nodes(),
                                (System.nanoTime() - start) / 1_000_000_000))) {
            run.over(given);
        }
        return printer.status(false);
    }

    /** The table serves one set of rules at a time, and waiting for it must not use up a position's time limit. */
    private void waitForTable(Entry entry, Pipeline pipeline) {
        if (entry.error().isEmpty() && !entry.rules().equals(rules)) {
            pipeline.drain();
            rules = entry.rules();
        }
    }

    private long tableBytes() {
        String memory = given.value("memory");
        if (memory == null) {
            return Math.min(USUAL_TABLE_BYTES, Runtime.getRuntime().maxMemory() / 3);
        }
        Matcher size = Pattern.compile("(\\d{1,12}(?:\\.\\d+)?) ?([kmgt]?)(?:i?b)?")
                .matcher(memory.strip().toLowerCase(Locale.ROOT));
        if (!size.matches()) {
            throw new FormatException("--memory " + Words.quote(memory) + " is not a size, such as 64m or 2g");
        }
        return (long) Math.scalb(
                Double.parseDouble(size.group(1)),
                size.group(2).isEmpty() ? 0 : 10 * (1 + "kmgt".indexOf(size.group(2))));
    }
}
