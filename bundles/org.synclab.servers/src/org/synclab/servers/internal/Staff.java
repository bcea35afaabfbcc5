package org.synclab.servers.internal;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.servers.Work;

/** Starts a server's threads and processes, and sees to it that none outlasts the server. */
public final class Staff {
    private final Work work;
    private final Runnable onFailure;
    private final Set<Thread> threads = ConcurrentHashMap.newKeySet();
    private final List<WorkerProcess> processes = new ArrayList<>();
    private boolean dismissed;
    private @Nullable Throwable failure;

    /** What a thread does. Interruption is the signal to end. */
    @FunctionalInterface
    public interface Task {
        /** Does it. */
        void run() throws IOException, InterruptedException;
    }

    Staff(Work work, Runnable onFailure) {
        this.work = work;
        this.onFailure = onFailure;
    }

    /** The worker that does a job on the thread that asks for it. */
    public CallingThread thisThread() {
        return new CallingThread(work);
    }

    /** Runs the task on a new operating-system thread. */
    public synchronized void startThread(Task task) throws InterruptedException {
        requireEmployed();
        Thread thread = Thread.ofPlatform().daemon().name("synclab-server").unstarted(() -> attend(task));
        threads.add(thread);
        thread.start();
    }

    /** Starts a worker process, which may take a while yet to be ready. */
    public synchronized WorkerProcess startProcess() throws IOException, InterruptedException {
        requireEmployed();
        WorkerProcess process = new WorkerProcess(work);
        processes.add(process);
        return process;
    }

    synchronized void requireHealthy() throws IOException {
        Throwable cause = failure;
        if (cause != null) {
            throw new IOException("the server failed: " + cause.getMessage(), cause);
        }
    }

    /** Ends every thread and process, and waits until they are gone. */
    void dismiss() {
        synchronized (this) {
            dismissed = true;
        }
        processes.forEach(WorkerProcess::stop);
        threads.forEach(Thread::interrupt);
        processes.forEach(WorkerProcess::awaitExit);
        try {
            for (Thread thread : threads) {
                thread.join();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void requireEmployed() throws InterruptedException {
        if (dismissed) {
            throw new InterruptedException();
        }
    }

    private void attend(Task task) {
        try {
            task.run();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } catch (IOException | RuntimeException | OutOfMemoryError e) {
            fail(e);
        } finally {
            threads.remove(Thread.currentThread());
        }
    }

    private synchronized void fail(Throwable cause) {
        if (!dismissed && failure == null) {
            failure = cause;
            onFailure.run();
        }
    }
}
