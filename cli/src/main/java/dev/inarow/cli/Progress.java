package dev.inarow.cli;

import java.util.function.Supplier;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;

/** A line on standard error that shows a long run going on. It needs a terminal that can erase a line, and waits half a second. */
final class Progress implements AutoCloseable {
    private static final int DELAY_MILLIS = 500;
    private static final int TICK_MILLIS = 200;
    private static final int WIDTH = 78;

    private final Console console;
    private @Nullable Thread ticker;
    private volatile boolean closed;

    private Progress(Console console) {
        this.console = console;
    }

    private void start(Runnable show) {
        ticker = new Thread(show, "inarow-progress");
        ticker.setDaemon(true);
        ticker.start();
    }

    /** Shows how much has been read, of a total that is -1 if unknown. */
    static Progress bar(Console console, String activity, long totalBytes, Batcher reader) {
        Progress progress = new Progress(console);
        if (console.takesEscapes(Console.ERR)) {
            progress.start(() -> {
                if (progress.pause(DELAY_MILLIS)
                        && !(totalBytes < 0 && console.isTerminal(Console.IN) && reader.bytesRead() < 1 << 16)) {
                    progress.drawBar(activity, totalBytes, reader);
                }
            });
        }
        return progress;
    }

    static Progress line(Console console, Supplier<String> text) {
        Progress progress = new Progress(console);
        if (console.takesEscapes(Console.ERR)) {
            progress.start(() -> {
                for (boolean on = progress.pause(DELAY_MILLIS); on; on = progress.pause(TICK_MILLIS)) {
                    progress.show(text.get());
                }
            });
        }
        return progress;
    }

    private void drawBar(String activity, long totalBytes, Batcher reader) {
        try (ProgressBar bar = new ProgressBarBuilder()
                .setTaskName(activity)
                .setInitialMax(totalBytes)
                .setUnit(" MB", 1_000_000)
                .setStyle(ProgressBarStyle.ASCII)
                .setUpdateIntervalMillis(TICK_MILLIS)
                .setConsumer(new DelegatingProgressBarConsumer(this::show, WIDTH))
                .build()) {
            do {
                bar.stepTo(reader.bytesRead());
            } while (pause(TICK_MILLIS));
        }
    }

    private synchronized void show(String text) {
        if (!closed) {
            console.status(text);
        }
    }

    private boolean pause(int millis) {
        try {
            Thread.sleep(millis);
            return !closed;
        } catch (InterruptedException over) {
            return false;
        }
    }

    @Override
    public synchronized void close() {
        closed = true;
        if (ticker != null) {
            ticker.interrupt();
        }
        console.status("");
    }
}
