package org.synclab.space.internal;

import org.eclipse.jdt.annotation.Nullable;
import org.synclab.space.Lease;
import org.synclab.space.Request;

/** One spell of waiting for a match. The kernel settles it under the lock, and signals it after unlocking. */
abstract sealed class Waiter extends Item permits ParkedWaiter, AsyncCall.Spell {
    final Request request;

    /** How long a lease on the match runs, if the request is for one. */
    final long term;

    /** What the waiter was handed. Signalled without it, the waiter tries again. */
    @Nullable
    Lease match;

    /** The next in its chain: of the few that wait, or later of those that are to be signalled. */
    @Nullable
    Waiter next;

    boolean left;

    Waiter(long id, Request request, long term) {
        super(id);
        this.request = request;
        this.term = term;
    }

    @Override
    final boolean isGone() {
        return left;
    }

    abstract void signal();
}
