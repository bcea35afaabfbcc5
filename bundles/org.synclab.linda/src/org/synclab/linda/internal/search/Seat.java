package org.synclab.linda.internal.search;

import org.synclab.linda.internal.vm.Local;
import org.synclab.linda.internal.vm.Need;
import org.synclab.linda.internal.world.Actor;
import org.synclab.linda.internal.world.Identity;

/** Holds one process of the current state. Restoring a state reuses the seats. */
public final class Seat implements Actor {
    Situation situation;

    /** Its place among the {@link Seats}, as of the last save or restore. */
    int index;

    Seat(Situation situation) {
        this.situation = situation;
    }

    @Override
    public Identity who() {
        return situation.who;
    }

    @Override
    public Local local() {
        return situation.local;
    }

    @Override
    public int party() {
        return situation.party;
    }

    Need.Match match() {
        return (Need.Match) situation.local.need();
    }

    @Override
    public String toString() {
        return who().name();
    }
}
