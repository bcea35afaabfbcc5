package org.synclab.cli.internal;

import java.io.PrintWriter;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.engine.Watcher;
import org.synclab.lab.Catalog;
import org.synclab.lab.Lab;

/** One invocation: its streams, its lab, its progress line, and whether the user has pressed Ctrl-C. */
public final class Session implements Watcher {
    private static final long NANOS_BETWEEN_UPDATES = 100_000_000;
    private static final int PROGRESS_WIDTH = 78;

    private final Supplier<Catalog> catalog;
    private final PrintWriter out;
    private final PrintWriter err;
    private final boolean showsProgress;
    private final CompletableFuture<Boolean> cancelled = new CompletableFuture<>();
    private @Nullable Lab lab;
    private long nextUpdate = System.nanoTime();
    private int shown;

    /** The catalog is fetched only by commands that need it. */
    public Session(Supplier<Catalog> catalog, PrintWriter out, PrintWriter err, boolean showsProgress) {
        this.catalog = catalog;
        this.out = out;
        this.err = err;
        this.showsProgress = showsProgress;
    }

    /** The lab, with the installed algorithms. */
    public synchronized Lab lab() {
        if (lab instanceof Lab known) {
            return known;
        }
        Catalog installed = catalog.get();
        Warmup.await();
        return lab = new Lab(installed);
    }

    /** Standard output, with the progress line wiped. */
    public PrintWriter out() {
        show("");
        return out;
    }

    /** Standard error, with the progress line wiped. */
    public PrintWriter err() {
        show("");
        return err;
    }

    /** Asks the command to stop. */
    public void cancel() {
        cancelled.complete(true);
    }

    /** Waits for Ctrl-C, as a server does. */
    public void awaitCancel() {
        cancelled.join();
    }

    /** Runs the action at Ctrl-C, to end something that blocks. */
    public void onCancel(Runnable action) {
        cancelled.thenRun(action);
    }

    @Override
    public boolean isCancelled() {
        return cancelled.isDone();
    }

    @Override
    public synchronized void progress(String status, double fraction) {
        if (showsProgress && System.nanoTime() >= nextUpdate) {
            nextUpdate = System.nanoTime() + NANOS_BETWEEN_UPDATES;
            show(status.substring(0, Math.min(status.length(), PROGRESS_WIDTH)));
        }
    }

    private synchronized void show(String status) {
        if (shown > 0 || !status.isEmpty()) {
            err.print("\r" + " ".repeat(shown) + "\r" + status);
            err.flush();
            shown = status.length();
        }
    }
}
