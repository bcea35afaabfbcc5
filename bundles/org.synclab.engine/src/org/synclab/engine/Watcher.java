package org.synclab.engine;

import org.synclab.trace.Trace;

/** Follows long work, and may stop it. Its methods are called from working threads. */
public interface Watcher {
    /** Lets the work run to its end, unseen. */
    Watcher NONE = new Watcher() {};

    /** Whether to stop and report what is known. */
    default boolean isCancelled() {
        return false;
    }

    /** How far the work is, in words, and as a fraction from 0 to 1 or NaN if its size is unknown. */
    default void progress(String status, double fraction) {}

    /** A live run's trace so far. */
    default void grown(Trace soFar) {}

    /** A watcher that is cancelled with this one, and shows nothing: for the parts of some larger work. */
    default Watcher quiet() {
        return new Watcher() {
            @Override
            public boolean isCancelled() {
                return Watcher.this.isCancelled();
            }
        };
    }
}
