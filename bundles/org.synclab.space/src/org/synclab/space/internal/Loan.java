package org.synclab.space.internal;

import java.time.Duration;
import java.util.concurrent.TimeUnit;
import org.synclab.space.Lease;
import org.synclab.space.Tuple;

/** A tuple that is out on lease. Its state is guarded by the kernel's lock. */
final class Loan implements Lease {
    final long id;
    final String holder;

    private final Kernel kernel;
    private final Tuple tuple;
    private final long lifetime;
    private final long takenAt = System.nanoTime();
    private final Alarm alarm = new Alarm();
    private int renewals;
    private boolean ended;

    Loan(Kernel kernel, String holder, long id, Tuple tuple, long lifetime) {
        this.kernel = kernel;
        this.holder = holder;
        this.id = id;
        this.tuple = tuple;
        this.lifetime = lifetime;
    }

    @Override
    public Tuple tuple() {
        return tuple;
    }

    /** The nanoseconds that the tuple has left: its life goes on during the lease. */
    long lifetime() {
        return lifetime == Kernel.FOREVER ? lifetime : lifetime - (System.nanoTime() - takenAt);
    }

    @Override
    public boolean confirm() {
        return kernel.stepIf(() -> !ended, state -> state.confirm(end()));
    }

    @Override
    public boolean renew(Duration term) {
        return kernel.stepIf(() -> !ended, state -> runFor(TimeUnit.NANOSECONDS.convert(term)));
    }

    @Override
    public void release() {
        kernel.stepIf(() -> !ended, state -> state.giveBack(end()));
    }

    void runFor(long term) {
        int renewal = ++renewals;
        alarm.set(term, () -> kernel.stepIf(() -> !ended && renewal == renewals, state -> state.giveBack(end())));
    }

    private Loan end() {
        ended = true;
        alarm.cancel();
        return this;
    }
}
