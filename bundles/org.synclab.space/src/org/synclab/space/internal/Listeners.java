package org.synclab.space.internal;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import org.synclab.space.SpaceEvent;

/** Those who hear of every step. Guarded by the kernel's lock. */
final class Listeners {
    private final List<Consumer<SpaceEvent>> listeners = new CopyOnWriteArrayList<>();
    private boolean any;

    /** Checked before an event is made, so that a space that nobody listens to makes none. */
    boolean any() {
        return any;
    }

    boolean add(Consumer<SpaceEvent> listener) {
        any = true;
        return listeners.add(listener);
    }

    boolean remove(Consumer<SpaceEvent> listener) {
        boolean removed = listeners.remove(listener);
        any = !listeners.isEmpty();
        return removed;
    }

    void tell(SpaceEvent event) {
        for (Consumer<SpaceEvent> listener : listeners) {
            try {
                listener.accept(event);
            } catch (RuntimeException | AssertionError e) {
                Thread thread = Thread.currentThread();
                thread.getUncaughtExceptionHandler().uncaughtException(thread, e);
            }
        }
    }
}
