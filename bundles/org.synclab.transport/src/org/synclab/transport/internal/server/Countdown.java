package org.synclab.transport.internal.server;

import io.netty.channel.EventLoop;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.transport.internal.wire.SpaceProtocol;

/** One pending action on the I/O thread. */
final class Countdown {
    private final EventLoop loop;
    private @Nullable Future<?> pending;

    Countdown(EventLoop loop) {
        this.loop = loop;
    }

    /** Replaces the pending action. */
    void start(long millis, Runnable action) {
        stop();
        if (millis != SpaceProtocol.FOREVER && !loop.isShuttingDown()) {
            pending = loop.schedule(action, millis, TimeUnit.MILLISECONDS);
        }
    }

    void stop() {
        Future<?> action = pending;
        if (action != null) {
            action.cancel(false);
            pending = null;
        }
    }
}
