package org.synclab.space.internal;

import org.synclab.space.Tuple;

/** A tuple in the space. */
sealed class Entry extends Item {
    private static final Tuple NOTHING = Tuple.of();

    Tuple tuple;

    Entry(long id, Tuple tuple) {
        super(id);
        this.tuple = tuple;
    }

    @Override
    final boolean isGone() {
        return tuple == NOTHING;
    }

    /** Lets go of the tuple, since a bucket may hold on to this entry for a while. */
    void discard() {
        tuple = NOTHING;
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
