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
            compute(TimeUnit.MILLISECONDS.toNanos(millis));
        }
    }

    @Override
    public long id() {
        return Thread.currentThread().threadId();
    }

    /**
     * Counts processor time, not time of day: a job that shares its core takes longer, as real work does.
     *
     * @return the time used, which is much more than asked for where the system counts it coarsely
     */
    public long compute(long nanos) throws InterruptedException {
        ThreadMXBean threads = ManagementFactory.getThreadMXBean();
        long start = threads.getCurrentThreadCpuTime();
        long used = 0;
        while (used < nanos) {
            if (Thread.interrupted()) {
                throw new InterruptedException();
            }
            used = threads.getCurrentThreadCpuTime() - start;
        }
        return used;
    }
}
