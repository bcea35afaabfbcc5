package org.synclab.transport.internal.server;

import io.netty.channel.EventLoop;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.transport.internal.wire.SpaceProtocol;

/** One pending action, which runs on an I/O thread and under the depot's lock. */
final class Countdown {
    private final Depot depot;
    private final EventLoop loop;
    private @Nullable Future<?> pending;

    /** Tells an action that has been stopped while it waited for the lock. */
    private long round;

    /** Starts with none. The loop should be the caller's own, so that no other thread has to wake. */
    Countdown(Depot depot, EventLoop loop) {
        this.depot = depot;
        this.loop = loop;
    }

    /** Replaces the pending action. */
    void start(long millis, Runnable action) {
        synchronized (depot) {
            stop();
            long own = round;
            Runnable ifDue = () -> {
                if (round == own) {
                    action.run();
                }
            };
            if (millis != SpaceProtocol.FOREVER && !loop.isShuttingDown()) {
                pending = loop.schedule(() -> depot.locked(ifDue), millis, TimeUnit.MILLISECONDS);
            }
        }
    }

    /** Drops the pending action. */
    void stop() {
        synchronized (depot) {
            round++;
            Future<?> action = pending;
            if (action != null) {
                action.cancel(false);
                pending = null;
            }
        }
    }
}
