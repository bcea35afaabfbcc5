package org.synclab.transport.internal;

import io.netty.channel.SelectStrategy;
import io.netty.util.IntSupplier;
import org.eclipse.jdt.annotation.NonNullByDefault;

/**
 * Keeps an I/O thread awake for a moment after its last work. A busy client's next call comes sooner than a thread can
 * be put to sleep and woken. An idle thread sleeps as usual.
 */
public final class BriefPolling implements SelectStrategy {
    private static final long AWAKE_NANOS = 50_000;

    private long lastWork;
    private boolean slept;

    @Override
    @NonNullByDefault({})
    public int calculateStrategy(IntSupplier poll, boolean hasTasks) throws Exception {
        long now = System.nanoTime();
        if (slept || hasTasks) {
            lastWork = now;
        }
        slept = !hasTasks && now - lastWork >= AWAKE_NANOS;
        if (slept) {
            return SELECT;
        }
        int ready = poll.get();
        if (ready > 0) {
            lastWork = now;
        } else if (!hasTasks) {
            // The client may be waiting for this very core.
            Thread.yield();
        }
        return ready;
    }
}
