package org.synclab.space.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.space.Lease;
import org.synclab.space.Operation;
import org.synclab.space.Request;
import org.synclab.space.Snapshot;
import org.synclab.space.SpaceEvent;
import org.synclab.space.SpaceOptions;
import org.synclab.space.Template;
import org.synclab.space.Tuple;
import org.synclab.space.Wake;

/** The sequential meaning of a space. Every method runs under the kernel's lock, and none blocks. */
final class State {
    final Tuples tuples;
    final Waiters waiters;
    final Listeners listeners = new Listeners();

    private final Kernel kernel;
    private final boolean race;
    private final int capacity;
    private long lastTupleId;
    private long lastWaiterId;
    private int leased;
    private @Nullable Waiter settled;

    State(Kernel kernel, SpaceOptions options) {
        SplittableRandom random = new SplittableRandom(options.seed());
        this.kernel = kernel;
        tuples = new Tuples(options.choice(), random);
        waiters = new Waiters(options.wake(), random);
        race = options.wake() == Wake.RACE;
        capacity = options.capacity();
    }

    boolean isIdle() {
        return tuples.size() == 0 && waiters.size() == 0 && leased == 0 && !listeners.any();
    }

    boolean hasRoom() {
        return tuples.size() + leased < capacity;
    }

    /** Adds a tuple, unless the space is full and no waiter takes it for good. */
    boolean put(String caller, Tuple tuple, long lifetime) {
        if (waiters.size() == 0 && hasRoom() && !listeners.any()) {
            store(++lastTupleId, tuple, lifetime);
            return true;
        }
        List<Waiter> concerned = waiters.concernedBy(tuple);
        if (!hasRoom()
                && !(endsInTake(concerned) && !concerned.getLast().request.leased())) {
            return false;
        }
        long id = ++lastTupleId;
        offer(id, tuple, lifetime, concerned);
        if (listeners.any()) {
            listeners.tell(putEvent(caller, id, tuple, concerned));
        }
        return true;
    }

    private boolean endsInTake(List<Waiter> concerned) {
        return !race
                && !concerned.isEmpty()
                && concerned.getLast().request.operation().takes();
    }

    private void offer(long id, Tuple tuple, long lifetime, List<Waiter> concerned) {
        for (int i = concerned.size() - 1; i >= 0; i--) {
            Waiter waiter = concerned.get(i);
            if (!race) {
                waiter.match = handOver(waiter.request, waiter.term, id, tuple, lifetime);
            }
            settle(waiter);
        }
        if (!endsInTake(concerned)) {
            store(id, tuple, lifetime);
        }
    }

    private void store(long id, Tuple tuple, long lifetime) {
        if (lifetime == Kernel.FOREVER) {
            tuples.add(new Entry(id, tuple));
        } else {
            Entry.Mortal entry = new Entry.Mortal(id, tuple, lifetime);
            tuples.add(entry);
            entry.onExpiry(() -> kernel.stepIf(() -> !entry.isGone(), state -> expire(entry)));
        }
    }

    private void expire(Entry entry) {
        Tuple tuple = entry.tuple();
        tuples.remove(entry);
        listeners.tell(new SpaceEvent.Expired(entry.id, tuple));
    }

    private SpaceEvent.Put putEvent(String caller, long id, Tuple tuple, List<Waiter> concerned) {
        List<Request> requests =
                concerned.stream().map(waiter -> waiter.request).toList();
        return new SpaceEvent.Put(caller, id, tuple, race ? List.of() : requests, race ? requests : List.of());
    }

    /** The common case of {@link #match}, one tuple without a lease, which allocates nothing. */
    @Nullable
    Tuple matchOne(String caller, Operation operation, Template template) {
        Entry entry = tuples.find(template);
        if (entry == null) {
            if (listeners.any() && !operation.waits()) {
                listeners.tell(new SpaceEvent.Missed(new Request(caller, operation, template, false)));
            }
            return null;
        }
        Tuple tuple = entry.tuple();
        if (operation.takes()) {
            tuples.remove(entry);
        }
        if (listeners.any()) {
            listeners.tell(new SpaceEvent.Matched(new Request(caller, operation, template, false), entry.id, tuple));
        }
        return tuple;
    }

    /** Serves a request from the stored tuples. */
    List<Lease> match(Request request, long term) {
        Operation operation = request.operation();
        List<Entry> entries;
        if (operation == Operation.IN_ALL || operation == Operation.READ_ALL) {
            entries = tuples.findAll(request.template());
        } else {
            Entry entry = tuples.find(request.template());
            entries = entry == null ? List.of() : List.of(entry);
        }
        List<Lease> matches = new ArrayList<>(entries.size());
        for (Entry entry : entries) {
            Tuple tuple = entry.tuple();
            matches.add(handOver(request, term, entry.id, tuple, entry.lifetime()));
            if (operation.takes()) {
                tuples.remove(entry);
            }
            listeners.tell(new SpaceEvent.Matched(request, entry.id, tuple));
        }
        if (matches.isEmpty() && !operation.waits()) {
            listeners.tell(new SpaceEvent.Missed(request));
        }
        return matches;
    }

    private Lease handOver(Request request, long term, long id, Tuple tuple, long lifetime) {
        if (!request.leased()) {
            return new Copy(tuple);
        }
        Loan loan = new Loan(kernel, request.caller(), id, tuple, lifetime);
        loan.runFor(term);
        leased++;
        return loan;
    }

    void confirm(Loan loan) {
        leased--;
        listeners.tell(new SpaceEvent.Confirmed(loan.id, loan.tuple()));
    }

    void giveBack(Loan loan) {
        leased--;
        Tuple tuple = loan.tuple();
        long lifetime = loan.lifetime();
        if (lifetime <= 0) {
            listeners.tell(new SpaceEvent.Expired(loan.id, tuple));
        } else {
            List<Waiter> concerned = waiters.concernedBy(tuple);
            offer(loan.id, tuple, lifetime, concerned);
            listeners.tell(new SpaceEvent.Returned(putEvent(loan.holder, loan.id, tuple, concerned)));
        }
    }

    long nextWaiterId() {
        return ++lastWaiterId;
    }

    void enlist(Waiter waiter) {
        waiters.add(waiter);
        if (listeners.any()) {
            listeners.tell(new SpaceEvent.Waiting(waiter.request));
        }
    }

    void withdraw(Waiter waiter) {
        waiters.remove(waiter);
        listeners.tell(new SpaceEvent.Withdrawn(waiter.request));
    }

    /** Sends every waiter away with nothing. */
    void dismissWaiters() {
        for (Waiter waiter : waiters.all()) {
            settle(waiter);
            listeners.tell(new SpaceEvent.Withdrawn(waiter.request));
        }
    }

    private void settle(Waiter waiter) {
        waiters.remove(waiter);
        waiter.next = settled;
        settled = waiter;
    }

    /** The chain of waiters that were settled since the last call. */
    @Nullable
    Waiter takeSettled() {
        Waiter first = settled;
        if (first != null) {
            settled = null;
        }
        return first;
    }

    Snapshot snapshot(int limit) {
        List<Request> waiting = limit == 0
                ? List.of()
                : waiters.all().stream()
                        .limit(limit)
                        .map(waiter -> waiter.request)
                        .toList();
        return new Snapshot(tuples.oldest(limit), tuples.size(), waiting, waiters.size(), leased);
    }
}
