package org.synclab.space.internal;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.space.Choice;
import org.synclab.space.Lease;
import org.synclab.space.Operation;
import org.synclab.space.Request;
import org.synclab.space.Snapshot;
import org.synclab.space.SpaceClosedException;
import org.synclab.space.SpaceEvent;
import org.synclab.space.SpaceOptions;
import org.synclab.space.Template;
import org.synclab.space.Tuple;
import org.synclab.space.Wake;

/** Makes a {@link State} concurrent: one lock orders all steps, and all waiting happens outside it. A nearly empty space needs no lock, and lies in a {@link HandOff}. */
public final class Kernel {
    /** A time, in nanoseconds, that never runs out. */
    public static final long FOREVER = Long.MAX_VALUE;

    private final ReentrantLock lock = new ReentrantLock();
    private final Condition room = lock.newCondition();
    private final SpaceOptions options;
    private final State state;
    private final HandOff handOff = new HandOff();
    private final boolean mayHandOff;
    private int blockedOuts;
    private boolean closed;

    /** Makes an empty space. */
    public Kernel(SpaceOptions options) {
        this.options = options;
        state = new State(this, options);
        mayHandOff = options.wake() == Wake.FIFO
                && options.choice() != Choice.RANDOM
                && options.capacity() == SpaceOptions.UNBOUNDED;
        if (mayHandOff) {
            handOff.open();
        }
    }

    /** How the space behaves. */
    public SpaceOptions options() {
        return options;
    }

    /** Adds a tuple; false if the space stayed full for the timeout. */
    public boolean put(String caller, Tuple tuple, long lifetime, long timeout) throws InterruptedException {
        if (lifetime == FOREVER && handOff.put(tuple)) {
            return true;
        }
        enter();
        try {
            return state.put(caller, tuple, lifetime) || putWhenPossible(caller, tuple, lifetime, timeout);
        } finally {
            leave();
        }
    }

    private boolean putWhenPossible(String caller, Tuple tuple, long lifetime, long timeout)
            throws InterruptedException {
        blockedOuts++;
        try {
            for (long left = timeout; left > 0; ) {
                left = room.awaitNanos(left);
                if (closed) {
                    throw closedException();
                } else if (state.put(caller, tuple, lifetime)) {
                    return true;
                }
            }
            return false;
        } finally {
            blockedOuts--;
        }
    }

    /** One match, if there is one now. */
    public @Nullable Tuple poll(String caller, Operation operation, Template template) {
        enter();
        try {
            return state.matchOne(caller, operation, template);
        } finally {
            leave();
        }
    }

    /** One match, or null if none came in time. */
    public @Nullable Tuple await(String caller, Operation operation, Template template, long timeout)
            throws InterruptedException {
        long start = timeout == FOREVER ? 0 : System.nanoTime();
        while (true) {
            refuseIfInterrupted();
            boolean plain = operation == Operation.IN && !template.hasCondition();
            if (plain && handOff.take(template) instanceof Tuple tuple) {
                return tuple;
            }
            ParkedWaiter waiter = plain ? handOff.enlist(caller, template) : null;
            if (waiter == null) {
                enter();
                try {
                    Tuple tuple = state.matchOne(caller, operation, template);
                    if (tuple != null) {
                        return tuple;
                    }
                    waiter = new ParkedWaiter(state.nextWaiterId(), new Request(caller, operation, template, false), 0);
                    enlist(waiter);
                } finally {
                    leave();
                }
            }
            if (!settles(waiter, timeout, start)) {
                return null;
            }
            Lease match = waiter.match;
            if (match != null) {
                return match.tuple();
            }
        }
    }

    /** One match on lease, or null if none came in time. */
    public @Nullable Lease awaitLease(Request request, long term, long timeout) throws InterruptedException {
        long start = System.nanoTime();
        while (true) {
            refuseIfInterrupted();
            ParkedWaiter waiter;
            enter();
            try {
                List<Lease> matches = state.match(request, term);
                if (!matches.isEmpty()) {
                    return matches.getFirst();
                }
                waiter = new ParkedWaiter(state.nextWaiterId(), request, term);
                enlist(waiter);
            } finally {
                leave();
            }
            if (!settles(waiter, timeout, start) || waiter.match != null) {
                return waiter.match;
            }
        }
    }

    /** Waits. A waiter that was settled before it could withdraw keeps what it got, so no tuple is swallowed. */
    private boolean settles(ParkedWaiter waiter, long timeout, long start) throws InterruptedException {
        long left = timeout == FOREVER ? FOREVER : timeout - (System.nanoTime() - start);
        if (waiter.await(left) || !stepIf(() -> !waiter.outside && !waiter.isGone(), open -> open.withdraw(waiter))) {
            waiter.awaitHandOver();
            return true;
        }
        refuseIfInterrupted();
        return false;
    }

    /** Any request, without blocking. */
    public CompletableFuture<List<Lease>> call(Request request, long term) {
        AsyncCall call = new AsyncCall(this, request, term);
        call.start();
        return call.result;
    }

    /** The matches for a request that does not wait. */
    public List<Lease> matchNow(Request request) {
        return attempt(new AsyncCall(this, request, 0));
    }

    List<Lease> attempt(AsyncCall call) {
        enter();
        try {
            List<Lease> matches = state.match(call.request, call.term);
            if (matches.isEmpty() && call.request.operation().waits()) {
                enlist(call.newWaiter(state.nextWaiterId()));
            }
            return matches;
        } finally {
            leave();
        }
    }

    private void enlist(Waiter waiter) {
        state.enlist(waiter);
        if (blockedOuts > 0) {
            // The new waiter may take a tuple for which there is no room.
            room.signalAll();
        }
    }

    /** Removes a waiter; false if it has been settled already. */
    boolean withdraw(Waiter waiter) {
        return stepIf(() -> !waiter.isGone(), open -> open.withdraw(waiter));
    }

    /** Takes a step for a lease, a timer or a waiter, and says so, if it is still due and the space is still open. */
    boolean stepIf(BooleanSupplier due, Consumer<State> step) {
        acquire();
        try {
            if (closed || !due.getAsBoolean()) {
                return false;
            }
            step.accept(state);
            return true;
        } finally {
            leave();
        }
    }

    /** The number of matches. */
    public int count(Template template) {
        return inspect(() -> state.tuples.findAll(template).size());
    }

    /** The tuples and waiters. */
    public Snapshot snapshot(int limit) {
        return inspect(() -> state.snapshot(limit));
    }

    /** Starts reporting to a listener. */
    public void addListener(Consumer<SpaceEvent> listener) {
        inspect(() -> state.listeners.add(listener));
    }

    /** Stops reporting to a listener. */
    public void removeListener(Consumer<SpaceEvent> listener) {
        inspect(() -> state.listeners.remove(listener));
    }

    /** Refuses all later operations and releases those that wait. */
    public void close() {
        stepIf(() -> true, open -> {
            closed = true;
            open.dismissWaiters();
            room.signalAll();
        });
    }

    /** Runs what is no step, and is therefore allowed in a listener and after closing. */
    private <T> T inspect(Supplier<T> look) {
        lock.lock();
        try {
            handOff.closeInto(state);
            return look.get();
        } finally {
            lock.unlock();
        }
    }

    private void enter() {
        acquire();
        if (closed) {
            lock.unlock();
            throw closedException();
        }
    }

    private void acquire() {
        if (lock.isHeldByCurrentThread()) {
            throw new IllegalStateException("a listener or condition must not operate on its own space");
        }
        if (!spinForLock()) {
            lock.lock();
        }
        handOff.closeInto(state);
    }

    private boolean spinForLock() {
        for (int looks = Spin.LOOKS; looks > 0; looks--) {
            if (lock.tryLock()) {
                return true;
            }
            Spin.pause();
        }
        return false;
    }

    private void leave() {
        Waiter waiter = state.takeSettled();
        if (blockedOuts > 0 && state.hasRoom()) {
            room.signal();
        }
        if (mayHandOff && !closed && state.isIdle()) {
            handOff.open();
        }
        lock.unlock();
        while (waiter != null) {
            Waiter next = waiter.next;
            waiter.next = null;
            waiter.signal();
            waiter = next;
        }
    }

    private static void refuseIfInterrupted() throws InterruptedException {
        if (Thread.interrupted()) {
            throw new InterruptedException();
        }
    }

    private static SpaceClosedException closedException() {
        return new SpaceClosedException("the space is closed");
    }
}
