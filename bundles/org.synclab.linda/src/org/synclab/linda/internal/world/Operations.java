package org.synclab.linda.internal.world;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.engine.Chooser;
import org.synclab.engine.Driver;
import org.synclab.engine.Journal;
import org.synclab.engine.Progress;
import org.synclab.linda.internal.vm.Haul;
import org.synclab.linda.internal.vm.Need;
import org.synclab.linda.internal.vm.Signal;
import org.synclab.linda.internal.vm.Tuple;
import org.synclab.space.Wake;
import org.synclab.trace.Event;
import org.synclab.trace.EventKind;

/**
 * What the operations, {@code eval} aside, do to the spaces and their waiters.
 *
 * @param <A> the store's processes
 */
final class Operations<A extends Actor> {
    private final Store<A> store;
    private final Wake wake;
    private final Chooser chooser;
    private final Journal journal;
    private final Narrator narrator;

    Operations(Store<A> store, Wake wake, Driver driver, Narrator narrator) {
        this.store = store;
        this.wake = wake;
        this.chooser = driver.chooser();
        this.journal = driver.journal();
        this.narrator = narrator;
    }

    /** Offers the tuple to the waiters, and stores it unless one takes it. Returns those served, the taker last. */
    List<A> put(A process, Tuple tuple) {
        int origin = narrator.tell(process, EventKind.OUT, Event.NONE, "out", tuple);
        journal.count(LindaModel.OPERATIONS);
        journal.progress(process.party(), process.work());
        if (wake == Wake.RACE) {
            store.put(process, origin);
            return List.of();
        }
        Options<A> takers = store.takers(tuple);
        @Nullable A taker = takers.size() == 0 ? null : takers.get(takers.choose(chooser));
        List<A> served = store.readers(tuple, wake == Wake.FIFO ? taker : null);
        served.sort(Actor.ORDER);
        if (taker != null) {
            if (wake == Wake.ANY && !served.isEmpty()) {
                served =
                        served.stream().filter(this::comesBeforeTaker).collect(Collectors.toCollection(ArrayList::new));
            }
            served.add(taker);
        }
        for (A waiter : served) {
            store.unpark(waiter);
            complete(waiter, (Need.Match) waiter.local().need(), tuple, origin);
        }
        if (taker == null) {
            store.put(process, origin);
        }
        return served;
    }

    /** Of all orders of the offers, it matters only who takes the tuple and which readers come before. */
    private boolean comesBeforeTaker(A reader) {
        return chooser.pick(2, index -> index == 0 ? reader.reads() : reader + " waits on") == 0;
    }

    /** Looks for a tuple, and returns the answer for the process. */
    Object match(A process, Need.Match match) {
        Matches matches = store.matches(process);
        if (matches.size() > 0 && match.findsAll()) {
            return haul(process, match, matches);
        }
        if (matches.size() > 0) {
            int index = matches.choose(chooser);
            Tuple tuple = matches.get(index);
            complete(process, match, tuple, matches.origin(index));
            if (match.takes()) {
                matches.remove(index);
            }
            return tuple;
        }
        if (match.blocks()) {
            narrator.waits(process);
            return Signal.WAIT;
        }
        narrator.tell(process, EventKind.MISS, Event.NONE, match.verb(), match.pattern());
        journal.count(LindaModel.OPERATIONS);
        return Signal.NO;
    }

    /** One operation, with an event for each tuple. */
    private Haul haul(A process, Need.Match match, Matches matches) {
        List<Tuple> found = new ArrayList<>();
        IntStream.range(0, matches.size())
                .boxed()
                .sorted(Comparator.comparing(matches::get, TupleOrder::compare))
                .forEachOrdered(index -> {
                    for (int origin : matches.origins(index)) {
                        found.add(matches.get(index));
                        tell(process, match, matches.get(index), origin);
                    }
                });
        if (match.takes()) {
            matches.removeAll();
        }
        count(process, match);
        return new Haul(List.copyOf(found));
    }

    private void complete(A process, Need.Match match, Tuple tuple, int origin) {
        tell(process, match, tuple, origin);
        count(process, match);
    }

    private void tell(A process, Need.Match match, Tuple tuple, int origin) {
        narrator.tell(process, match.takes() ? EventKind.IN : EventKind.READ, origin, match.verb(), tuple);
    }

    private void count(A process, Need.Match match) {
        journal.count(LindaModel.OPERATIONS);
        journal.progress(process.party(), match.blocks() && !process.isDaemon() ? Progress.SERVED : process.work());
    }
}
