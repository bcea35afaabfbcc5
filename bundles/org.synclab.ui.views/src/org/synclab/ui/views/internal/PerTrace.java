package org.synclab.ui.views.internal;

import java.util.Map;
import java.util.function.Function;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.trace.Trace;

/** Remembers what was worked out from the latest trace, so that moving the selection does not work it out again. */
public final class PerTrace<T> {
    private final Function<Trace, T> compute;
    private Map.@Nullable Entry<Trace, T> latest;

    /** Takes the way to work it out. */
    public PerTrace(Function<Trace, T> compute) {
        this.compute = compute;
    }

    /** The result for a trace. */
    public synchronized T of(Trace trace) {
        Map.Entry<Trace, T> entry = latest;
        if (entry == null || entry.getKey() != trace) {
            entry = Map.entry(trace, compute.apply(trace));
            latest = entry;
        }
        return entry.getValue();
    }
}
