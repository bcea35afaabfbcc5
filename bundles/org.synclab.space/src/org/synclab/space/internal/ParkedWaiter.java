package org.synclab.space.internal;

import java.util.concurrent.locks.LockSupport;
import org.synclab.space.Request;
import org.synclab.space.Tuple;

/** A thread that waits. */
final class ParkedWaiter extends Waiter {
    /** Whether it began in the {@link HandOff} and has not been moved from there. */
    boolean outside;

    private final Thread thread = Thread.currentThread();
    private volatile boolean signalled;
    private volatile boolean parking;

    ParkedWaiter(long id, Request request, long term) {
        super(id, request, term);
    }

    @Override
    void signal() {
        signalled = true;
        if (parking) {
            LockSupport.unpark(thread);
        }
    }

    /** Settles and signals it without the lock. */
    void hand(Tuple tuple) {
        match = new Copy(tuple);
        signal();
    }

    /** Waits out the instant between its removal from the {@link HandOff} and the signal. */
    void awaitHandOver() {
        while (outside && !signalled) {
            Thread.yield();
        }
    }

    /** Waits for the signal. False if the time ran out or the thread was interrupted, whose status then stays set. */
    boolean await(long nanos) {
        for (int looks = thread.isVirtual() ? 0 : Spin.LOOKS; looks > 0; looks--) {
            if (signalled) {
                return true;
            }
            Spin.pause();
        }
        long start = nanos == Kernel.FOREVER ? 0 : System.nanoTime();
        parking = true;
        while (!signalled) {
            if (thread.isInterrupted()) {
                return false;
            } else if (nanos == Kernel.FOREVER) {
                LockSupport.park(this);
            } else {
                long left = nanos - (System.nanoTime() - start);
                if (left <= 0) {
                    return false;
                }
                LockSupport.parkNanos(this, left);
            }
        }
        return true;
    }
}
