package org.synclab.cli.internal.classroom;

import java.io.IOException;
import org.synclab.cli.internal.Session;

/** Passes Ctrl-C on to work that is cancelled by interrupting its thread. */
final class Interruption {
    private final Thread thread = Thread.currentThread();
    private boolean working = true;

    /** The work. */
    @FunctionalInterface
    interface Work {
        void run() throws IOException, InterruptedException;
    }

    private Interruption() {}

    /** Whether the work ran to its end. Afterwards the thread is not interrupted, so that it can still write files. */
    static boolean completes(Session session, Work work) throws IOException {
        Interruption interruption = new Interruption();
        session.onCancel(interruption::interrupt);
        try {
            work.run();
            return true;
        } catch (InterruptedException e) {
            return false;
        } catch (IOException e) {
            if (session.isCancelled()) {
                return false; // the terminal's signal has ended a child process too
            }
            throw e;
        } finally {
            interruption.end();
        }
    }

    private synchronized void interrupt() {
        if (working) {
            thread.interrupt();
        }
    }

    private synchronized void end() {
        working = false;
        Thread.interrupted();
    }
}
