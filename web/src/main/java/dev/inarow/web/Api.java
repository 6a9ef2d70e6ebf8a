package dev.inarow.web;

import dev.inarow.formats.FormatException;
import dev.inarow.formats.input.Batch;
import dev.inarow.formats.input.Entry;
import dev.inarow.formats.input.Size;
import dev.inarow.report.Judging;
import dev.inarow.report.Rotating;
import dev.inarow.report.Solving;
import dev.inarow.report.Summary;
import dev.inarow.report.Tally;
import dev.inarow.solver.SolveOptions;
import io.javalin.http.Context;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;

/** The public routes. Each is its command: the body is the input, and query parameters are the options. */
final class Api {
    /** For all the positions of one request together. Those that it does not reach are unknown. */
    private static final Duration MAX_SEARCH = Duration.ofSeconds(10);

    private static final int MAX_POSITIONS = 10_000;
    private static final long MAX_CELLS = 4_000_000;

    private final Searches searches;

    Api(Searches searches) {
        this.searches = searches;
    }

    void judge(Context context) throws IOException {
        Call call = new Call(context, Call.inputOptions(), "method", "no-legality", "witness", "summary");
        Judging judging = new Judging(
                Judging.method(call.option("method", "auto")), !call.flag("no-legality"), call.flag("witness"), false);
        Reply reply = new Reply();
        if (call.flag("summary")) {
            Tally total = new Tally();
            List<String> errors = new ArrayList<>();
            call.read("-", entry -> total.add(Tally.of(Batch.of(List.of(entry)), judging, errors::add)));
            reply.add(
                    new Summary(total, judging.legality()).fields(),
                    errors.size() == total.records() ? errors.get(0) : null);
        } else {
            call.read("-", entry -> reply.add(judging.judge(entry)));
        }
        reply.send(context);
    }

    void rotate(Context context) throws IOException {
        Call call = new Call(context, Set.of(), "degrees", "slope", "board");
        Reply reply = new Reply();
        new Rotating(call.option("degrees"), call.option("slope")).read(call.body(), "-", rotated -> {
            call.count();
            reply.add(rotated.fields(), rotated.error());
        });
        reply.send(context);
    }

    void solve(Context context) throws IOException {
        Call call = new Call(context, Call.inputOptions(), "weak", "all", "no-book", "time-limit");
        SolveOptions asked = call.flag("weak") ? SolveOptions.weak() : SolveOptions.exact();
        asked = call.flag("all") ? asked.withAllMoves() : asked;
        SolveOptions options = call.flag("no-book") ? asked.withoutBook() : asked;
        Duration limit = Solving.duration(call.option("time-limit", MAX_SEARCH.toSeconds() + "s"));
        List<Entry> entries = new ArrayList<>();
        AtomicLong cells = new AtomicLong();
        call.read("-", entry -> {
            entries.add(Solving.checked(entry));
            if (entries.size() > MAX_POSITIONS
                    || cells.addAndGet(
                                    entry.error().isEmpty()
                                            ? Size.of(entry.rules()).cells()
                                            : 0)
                            > MAX_CELLS) {
                throw Call.tooLarge("the input is past the limit of 10,000 positions or 4,000,000 cells");
            }
        });
        if (entries.stream().allMatch(entry -> entry.error().isPresent())) {
            throw new FormatException(entries.get(0).error().orElseThrow());
        }
        searches.answer(context, Call.JSON_LINES, solver -> {
            long deadline = System.nanoTime() + MAX_SEARCH.toNanos();
            Reply reply = new Reply();
            for (int i = 0; i < entries.size() && !Thread.currentThread().isInterrupted(); i++) {
                Duration left = Duration.ofNanos(Math.max(1, deadline - System.nanoTime()));
                reply.add(new Solving(solver, options, Collections.min(List.of(limit, left))).solve(entries.get(i)));
            }
            return reply.text();
        });
    }
}
