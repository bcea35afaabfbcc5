package org.synclab.space.internal;

import java.util.concurrent.atomic.AtomicReference;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.space.Operation;
import org.synclab.space.Request;
import org.synclab.space.Template;
import org.synclab.space.Tuple;

/**
 * Holds a space without its lock while there is at most one tuple and one waiting {@code in}, as when two threads take
 * turns. Under the lock they would collide on every turn, since one begins to wait just as the other answers.
 *
 * <p>Whoever takes the lock first {@linkplain #closeInto closes} this, so the space is only ever in one of the two.
 */
final class HandOff {
    /** The waiter does not match the tuple. Its template stands here too, which spares the other core two fetches. */
    private record Held(
            @Nullable Tuple tuple,
            @Nullable ParkedWaiter waiter,
            @Nullable Template template) {}

    private static final Held NOTHING = new Held(null, null, null);

    /** Null while closed. */
    private final AtomicReference<@Nullable Held> held = new AtomicReference<>();

    /** Takes over a space that is empty and has no listener. Needs the lock. */
    void open() {
        held.set(NOTHING);
    }

    /** Moves what is here into the state. Needs the lock. */
    void closeInto(State state) {
        Held last = held.get() == null ? null : held.getAndSet(null);
        if (last != null && last.tuple instanceof Tuple tuple) {
            state.put("", tuple, Kernel.FOREVER);
        }
        if (last != null && last.waiter instanceof ParkedWaiter waiter) {
            waiter.outside = false;
            state.enlist(waiter);
        }
    }

    /** Adds a tuple; false if that needs the lock. */
    boolean put(Tuple tuple) {
        for (Held now = held.get(); now != null; now = held.get()) {
            if (now.waiter instanceof ParkedWaiter waiter
                    && now.template instanceof Template wanted
                    && wanted.matches(tuple)) {
                if (held.compareAndSet(now, now.tuple == null ? NOTHING : new Held(now.tuple, null, null))) {
                    waiter.hand(tuple);
                    return true;
                }
            } else if (now.tuple != null) {
                return false;
            } else if (held.compareAndSet(now, new Held(tuple, now.waiter, now.template))) {
                return true;
            }
        }
        return false;
    }

    /** Takes the tuple, if there is one that matches. */
    @Nullable
    Tuple take(Template template) {
        for (Held now = held.get(); now != null && matches(template, now); now = held.get()) {
            if (held.compareAndSet(now, now.waiter == null ? NOTHING : new Held(null, now.waiter, now.template))) {
                return now.tuple;
            }
        }
        return null;
    }

    /** Starts an {@code in}, which may be settled at once; null if that needs the lock. */
    @Nullable
    ParkedWaiter enlist(String caller, Template template) {
        for (Held now = held.get(); now != null && now.waiter == null; now = held.get()) {
            // No other waiter can be older.
            ParkedWaiter waiter = new ParkedWaiter(0, new Request(caller, Operation.IN, template, false), 0);
            waiter.outside = true;
            if (!matches(template, now)) {
                if (held.compareAndSet(now, new Held(now.tuple, waiter, template))) {
                    return waiter;
                }
            } else if (take(template) instanceof Tuple tuple) {
                waiter.hand(tuple);
                return waiter;
            }
        }
        return null;
    }

    private static boolean matches(Template template, Held now) {
        return now.tuple instanceof Tuple tuple && template.matches(tuple);
    }
}
