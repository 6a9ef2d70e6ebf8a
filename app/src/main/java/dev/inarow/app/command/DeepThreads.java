package dev.inarow.app.command;

import java.util.concurrent.ThreadFactory;

/** Makes threads with room for the solver, which recurses once for each move of a game. None keeps the JVM alive. */
public final class DeepThreads implements ThreadFactory {
    private static final long STACK_BYTES = 8L << 20;

    @Override
    public Thread newThread(Runnable work) {
        Thread thread = new Thread(null, work, "inarow", STACK_BYTES);
        thread.setDaemon(true);
        return thread;
    }
}
