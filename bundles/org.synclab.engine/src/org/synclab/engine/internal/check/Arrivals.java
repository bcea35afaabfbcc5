package org.synclab.engine.internal.check;

import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import org.eclipse.jdt.annotation.Nullable;

/** For each state that is yet to be expanded, the {@linkplain World#footprint footprint} of the step that first reached it. */
final class Arrivals {
    private static final int SHIFT = 12;
    private static final int MASK = (1 << SHIFT) - 1;

    private final Int2ObjectOpenHashMap<@Nullable Object[]> pages = new Int2ObjectOpenHashMap<>();

    void set(int state, @Nullable Object footprint) {
        if (footprint != null) {
            pages.computeIfAbsent(state >> SHIFT, page -> new @Nullable Object[MASK + 1])[state & MASK] = footprint;
        }
    }

    @Nullable
    Object get(int state) {
        @Nullable Object[] page = pages.get(state >> SHIFT);
        return page == null ? null : page[state & MASK];
    }

    /** The state is expanded, as all before it are. */
    void forget(int state) {
        if ((state & MASK) == MASK) {
            pages.remove(state >> SHIFT);
        }
    }
}
