package org.synclab.space.internal;

import java.util.concurrent.locks.LockSupport;
import org.synclab.space.Request;

/** A thread that waits. */
final class ParkedWaiter extends Waiter {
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
