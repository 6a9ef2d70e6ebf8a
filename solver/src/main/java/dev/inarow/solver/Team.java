package dev.inarow.solver;

import dev.inarow.Player;
import dev.inarow.Position;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * The threads on one position. Each runs the whole search. They meet only in the table and the {@link Claims}, and the
 * first to finish has the answer.
 */
final class Team {
    /** Most positions are solved sooner than a thread starts. */
    private static final long SOLO_NANOS = TimeUnit.MILLISECONDS.toNanos(2);

    /** Room for the deepest {@link WindowSearch}. */
    private static final long STACK_BYTES = 4L << 20;

    /** Numbers the calling threads, so that they tend to use different {@linkplain RackTable lanes}. */
    private static final ThreadLocal<Integer> LANE = ThreadLocal.withInitial(new AtomicInteger()::getAndIncrement);

    private final Position position;
    private final SolveOptions options;
    private final LongAdder solverNodes;
    private final LongAdder nodes = new LongAdder();
    private final AtomicReference<@Nullable Narrowing> finished = new AtomicReference<>();
    private final List<Thread> helpers = new ArrayList<>();
    private final Claims claims;
    private volatile boolean over;

    Team(Position position, SolveOptions options, LongAdder solverNodes) {
        this.position = position;
        this.options = options;
        this.solverNodes = solverNodes;
        claims = options.threads > 1 ? new Claims() : Claims.NONE;
    }

    Solution solve(Memory memory) {
        try {
            long[] table = memory.borrow(position.rules(), options.timeLimit.toNanos());
            if (table != null) {
                try {
                    return lead(table);
                } finally {
                    dismissHelpers();
                    memory.giveBack();
                }
            }
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        }
        List<Evaluation> moves = options.allMoves
                ? position.legalMoves().stream().map(Evaluation::unknown).toList()
                : List.of();
        return new Solution(null, moves, 0, Duration.ZERO);
    }

    private Solution lead(long[] table) {
        long start = System.nanoTime();
        int lane = LANE.get();
        Narrowing own = work(table, lane, () -> {
            long elapsed = System.nanoTime() - start;
            while (elapsed > SOLO_NANOS && helpers.size() < options.threads - 1) {
                int helperLane = lane + helpers.size() + 1;
                Thread helper =
                        new Thread(null, () -> work(table, helperLane, () -> over), "inarow-solver", STACK_BYTES);
                helper.setDaemon(true);
                helpers.add(helper);
                helper.start();
            }
            return over
                    || elapsed > options.timeLimit.toNanos()
                    || Thread.currentThread().isInterrupted();
        });
        dismissHelpers();
        Narrowing first = finished.get();
        Narrowing answer = first == null ? own : first;
        List<Evaluation> moves = options.allMoves ? answer.evaluations() : List.of();
        return new Solution(answer.best(), moves, nodes.sum(), Duration.ofNanos(System.nanoTime() - start));
    }

    private Narrowing work(long[] table, int lane, BooleanSupplier stop) {
        Effort effort = new Effort(stop, solverNodes);
        Search search = Rack.fits(position.rules())
                ? new RackSearch(position, new RackTable(table, lane), effort, claims)
                : new WindowSearch(position, table, effort, claims);
        Narrowing narrowing = new Narrowing(search, empty(position), options.exact);
        if (narrowing.run(options.allMoves)) {
            finished.compareAndSet(null, narrowing);
            over = true;
        }
        effort.report();
        nodes.add(effort.nodes());
        return narrowing;
    }

    /** Waits even when interrupted: a helper left running would write into the next borrower's table. */
    private void dismissHelpers() {
        over = true;
        boolean interrupted = Thread.interrupted();
        for (Thread helper : helpers) {
            while (helper.isAlive()) {
                try {
                    helper.join();
                } catch (InterruptedException again) {
                    interrupted = true;
                }
            }
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    static int empty(Position position) {
        int pieces = position.board().count(Player.X) + position.board().count(Player.O);
        return position.rules().width() * position.rules().height() - pieces;
    }
}
