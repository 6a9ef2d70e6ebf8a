package dev.inarow.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.inarow.app.command.DeepThreads;
import dev.inarow.solver.Solver;
import io.javalin.http.Context;
import io.javalin.http.HttpResponseException;
import java.io.IOException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Function;

/** Runs searches on a few threads with a short queue. Each thread has a solver of its own. */
final class Searches implements AutoCloseable {
    private static final int QUEUED = 4;
    private static final int HEARTBEAT_MILLIS = 250;
    private static final ThreadLocal<Solver> SOLVER = ThreadLocal.withInitial(
            () -> new Solver(Math.min(64L << 20, Runtime.getRuntime().maxMemory() / 12)));

    private final Semaphore places;
    private final ExecutorService workers;

    Searches(int threads) {
        places = new Semaphore(threads + QUEUED);
        workers = Executors.newFixedThreadPool(threads, new DeepThreads());
    }

    /**
     * Replies with what a search returns. A server learns that its client has left only by writing, so a slow reply
     * starts with spaces, which JSON ignores, and the search is stopped when one cannot be sent.
     */
    void answer(Context context, String type, Function<Solver, String> search) {
        if (!places.tryAcquire()) {
            throw new HttpResponseException(429, "too many searches are waiting: try again shortly");
        }
        Future<String> result = workers.submit(() -> search.apply(SOLVER.get()));
        try {
            context.contentType(type).disableCompression();
            context.result(await(result, context).getBytes(UTF_8));
        } catch (IOException abandoned) {
            context.result("");
        } catch (InterruptedException stopping) {
            Thread.currentThread().interrupt();
        } catch (ExecutionException failed) {
            throw failed.getCause() instanceof RuntimeException refusal
                    ? refusal
                    : new IllegalStateException(failed.getCause());
        } finally {
            result.cancel(true);
            places.release();
        }
    }

    private static String await(Future<String> result, Context context)
            throws IOException, InterruptedException, ExecutionException {
        while (true) {
            try {
                return result.get(HEARTBEAT_MILLIS, TimeUnit.MILLISECONDS);
            } catch (TimeoutException stillSearching) {
                context.res().getOutputStream().write(' ');
                context.res().flushBuffer();
            }
        }
    }

    @Override
    public void close() {
        workers.shutdownNow();
    }
}
