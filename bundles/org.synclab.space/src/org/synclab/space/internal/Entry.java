package org.synclab.space.internal;

import java.util.Objects;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.space.Tuple;

/** A tuple in the space. */
sealed class Entry extends Item {
    /** Null once removed: unlike any marker object, that costs the garbage collector no bookkeeping. */
    private @Nullable Tuple tuple;

    Entry(long id, Tuple tuple) {
        super(id);
        this.tuple = tuple;
    }

    final Tuple tuple() {
        return Objects.requireNonNull(tuple);
    }

    @Override
    final boolean isGone() {
        return tuple == null;
    }

    /** Lets go of the tuple, since a queue may hold on to this entry for a while. */
    void discard() {
        tuple = null;
    }

    /** The nanoseconds that the tuple has left. */
    long lifetime() {
        return Kernel.FOREVER;
    }

    /** A tuple with a lifetime. */
    static final class Mortal extends Entry {
        private final long deadline;
        private final Alarm alarm = new Alarm();

        Mortal(long id, Tuple tuple, long lifetime) {
            super(id, tuple);
            deadline = System.nanoTime() + lifetime;
        }

        void onExpiry(Runnable action) {
            alarm.set(lifetime(), action);
        }

        @Override
        void discard() {
            super.discard();
            alarm.cancel();
        }

        @Override
        long lifetime() {
            return deadline - System.nanoTime();
        }
    }
}
