package org.synclab.servers.internal;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.concurrent.TimeUnit;
import org.synclab.servers.Work;

/** Does the work on whichever platform thread calls it. */
public record CallingThread(Work work) implements Worker {

    @Override
    public void perform(int millis) throws InterruptedException {
        if (work == Work.SLEEP) {
            Thread.sleep(millis);
        } else {
            compute(millis);
        }
    }

    @Override
    public long id() {
        return Thread.currentThread().threadId();
    }

    /** Counts processor time, not time of day: a job that shares its core takes longer, as real work does. */
    private static void compute(int millis) throws InterruptedException {
        ThreadMXBean threads = ManagementFactory.getThreadMXBean();
        long end = threads.getCurrentThreadCpuTime() + TimeUnit.MILLISECONDS.toNanos(millis);
        while (threads.getCurrentThreadCpuTime() < end) {
            if (Thread.interrupted()) {
                throw new InterruptedException();
            }
        }
    }
}
