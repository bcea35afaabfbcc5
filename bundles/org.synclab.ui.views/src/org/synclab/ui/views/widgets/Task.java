package org.synclab.ui.views.widgets;

import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.FutureTask;
import java.util.function.Consumer;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.OperationCanceledException;
import org.eclipse.core.runtime.Status;
import org.eclipse.core.runtime.jobs.IJobChangeListener;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.engine.Watcher;

/**
 * A job whose result, or failure, comes back on the UI thread. Cancelling it asks the work to end early, and the
 * result is still delivered. Views poll its progress, so a million runs cannot flood the UI thread.
 */
public final class Task extends Job implements Watcher {
    private final FutureTask<?> work;
    private volatile boolean cancelled;
    private volatile String status = "";
    private volatile double fraction = Double.NaN;

    /** Slow work, which may report to its task. */
    @FunctionalInterface
    public interface Work<T> {
        /** Does it. */
        T perform(Task task) throws Exception;
    }

    private <T> Task(String name, Work<T> body, Consumer<T> then, Consumer<Throwable> failed) {
        super(name);
        // A future keeps whatever is thrown, so that nobody waits for ever after an Error.
        FutureTask<T> future = new FutureTask<>(() -> body.perform(this));
        work = future;
        setSystem(true);
        addJobChangeListener(IJobChangeListener.onDone(done -> Jobs.onUiThread(() -> {
            switch (future.state()) {
                case SUCCESS -> then.accept(future.resultNow());
                case FAILED -> failed.accept(future.exceptionNow());
                default -> failed.accept(new OperationCanceledException());
            }
        })));
    }

    /** Starts the work, and calls one of the two when it has ended. */
    public static <T> Task start(String name, Work<T> work, Consumer<T> then, Consumer<Throwable> failed) {
        Task task = new Task(name, work, then, failed);
        task.schedule();
        return task;
    }

    /** Lets files that are being written, and sockets that are being closed, finish before the program ends. */
    public static void awaitAll(Duration patience) {
        Instant deadline = Instant.now().plus(patience);
        try {
            for (Job job : getJobManager().find(Task.class)) {
                job.join(Math.max(1, Duration.between(Instant.now(), deadline).toMillis()), null);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    /** What the work last said about its progress. */
    public String status() {
        return status;
    }

    /** How much is done, from 0 to 1, or NaN. */
    public double fraction() {
        return fraction;
    }

    @Override
    public boolean isCancelled() {
        return cancelled;
    }

    @Override
    public void progress(String words, double done) {
        status = words;
        fraction = done;
    }

    @Override
    public boolean belongsTo(@Nullable Object family) {
        return family == Task.class;
    }

    @Override
    protected IStatus run(@Nullable IProgressMonitor monitor) {
        work.run();
        return Status.OK_STATUS;
    }

    @Override
    protected void canceling() {
        cancelled = true;
    }
}
