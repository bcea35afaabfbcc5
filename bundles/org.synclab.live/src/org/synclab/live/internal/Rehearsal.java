package org.synclab.live.internal;

import java.io.IOException;
import java.util.Collections;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.concurrent.ConcurrentHashMap;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.engine.Run;
import org.synclab.engine.Simulation;
import org.synclab.engine.Watcher;
import org.synclab.live.LiveSites;
import org.synclab.network.NetworkModel;
import org.synclab.protocol.spi.Codec;
import org.synclab.trace.Origin;
import org.synclab.trace.Trace;
import org.synclab.transport.Security;

/**
 * Runs an algorithm briefly before its first live run in this process. Loading and linking its code takes some hundred
 * milliseconds, which would otherwise pass as scenario time, and make timers fire that should not.
 */
public final class Rehearsal {
    private static final int SIMULATED_STEPS = 300;
    private static final int LIVE_STEPS = 30;

    /** Counted from when the run is first shown, so that setting up uses none of it. */
    private static final long LIVE_NANOS = 800_000_000;

    private static final Map<Codec, Set<Boolean>> REHEARSED = Collections.synchronizedMap(new WeakHashMap<>());

    private Rehearsal() {}

    /** Rehearses, unless that is done or under way. It is over sockets if they are given their protection. */
    public static void hold(NetworkModel model, Origin origin, @Nullable Security sockets) {
        if (!REHEARSED
                .computeIfAbsent(model.protocol().codec(), codec -> ConcurrentHashMap.newKeySet())
                .add(sockets != null)) {
            return;
        }
        Simulation.run(model.seenBy(new Minutes()), origin, SIMULATED_STEPS, Watcher.NONE);
        LiveSites brief = new LiveSites(model, origin, LIVE_STEPS, new Watcher() {
            private @Nullable Long firstShown;

            @Override
            public void grown(Trace soFar) {
                firstShown = firstShown == null ? Long.valueOf(System.nanoTime()) : firstShown;
            }

            @Override
            public boolean isCancelled() {
                return firstShown instanceof Long since && System.nanoTime() - since > LIVE_NANOS;
            }
        });
        try {
            Run run = sockets != null ? brief.onSockets(sockets) : brief.onThreads();
            NoteFrames.rehearse(run.trace().steps().getLast());
        } catch (IOException ignored) {
            // The real run meets the same trouble, and reports it.
        }
    }
}
