package org.synclab.linda.internal.run;

import org.eclipse.jdt.annotation.Nullable;
import org.synclab.linda.internal.vm.Local;
import org.synclab.linda.internal.vm.Need;
import org.synclab.linda.internal.world.Actor;
import org.synclab.linda.internal.world.Identity;

/** A process in a run. */
public final class Runner implements Actor {
    private final Identity who;
    private final String name;
    Local local;

    /** Whether it has been counted among those that can move whatever the space holds. */
    boolean ready;

    /** Where it is filed while it is parked at an {@code in} or a {@code read}, and its place there. */
    @Nullable
    Bucket bucket;

    int place;

    /** Orders the waiters by when they began to wait. */
    long ticket;

    final Pace pace;

    Runner(Identity who, Local local, Pace pace) {
        this.who = who;
        this.name = who.name();
        this.local = local;
        this.pace = pace;
    }

    @Override
    public Identity who() {
        return who;
    }

    @Override
    public Local local() {
        return local;
    }

    @Override
    public int party() {
        return 0;
    }

    Need.Match match() {
        return (Need.Match) local.need();
    }

    @Override
    public String toString() {
        return name;
    }
}
