package org.synclab.space.internal;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.space.Lease;
import org.synclab.space.Request;
import org.synclab.space.SpaceClosedException;

/** A call that waits without a thread. */
final class AsyncCall {
    final Request request;
    final long term;
    final CompletableFuture<List<Lease>> result = new CompletableFuture<>();

    private final Kernel kernel;
    private volatile @Nullable Spell spell;

    AsyncCall(Kernel kernel, Request request, long term) {
        this.kernel = kernel;
        this.request = request;
        this.term = term;
    }

    void start() {
        attempt();
        if (!result.isDone()) {
            result.whenComplete((matches, failure) -> withdraw());
        }
    }

    Waiter newWaiter(long id) {
        Spell next = new Spell(id);
        spell = next;
        return next;
    }

    private void attempt() {
        try {
            List<Lease> matches = kernel.attempt(this);
            if (!matches.isEmpty() || !request.operation().waits()) {
                deliver(matches);
            } else if (result.isDone()) {
                withdraw();
            }
        } catch (SpaceClosedException e) {
            result.completeExceptionally(e);
        }
    }

    private void deliver(List<Lease> matches) {
        spell = null;
        if (!result.complete(matches)) {
            matches.forEach(Lease::release);
        }
    }

    private void withdraw() {
        Spell current = spell;
        if (current != null) {
            kernel.withdraw(current);
        }
    }

    /** The call's place among the waiters. Under the race policy it may have several, one after another. */
    final class Spell extends Waiter {
        Spell(long id) {
            super(id, AsyncCall.this.request, AsyncCall.this.term);
        }

        @Override
        void signal() {
            Lease handed = match;
            if (handed != null) {
                deliver(List.of(handed));
            } else if (!result.isDone()) {
                attempt();
            }
        }
    }
}
