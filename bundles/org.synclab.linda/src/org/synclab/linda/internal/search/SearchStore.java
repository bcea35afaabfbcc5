package org.synclab.linda.internal.search;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.engine.Journal;
import org.synclab.engine.Progress;
import org.synclab.engine.Violation;
import org.synclab.linda.internal.vm.Launch;
import org.synclab.linda.internal.vm.Local;
import org.synclab.linda.internal.vm.Need;
import org.synclab.linda.internal.vm.Pattern;
import org.synclab.linda.internal.vm.Printer;
import org.synclab.linda.internal.vm.ProcessMachine;
import org.synclab.linda.internal.vm.Tuple;
import org.synclab.linda.internal.world.Copies;
import org.synclab.linda.internal.world.Identity;
import org.synclab.linda.internal.world.Matches;
import org.synclab.linda.internal.world.Move;
import org.synclab.linda.internal.world.Options;
import org.synclab.linda.internal.world.Store;
import org.synclab.space.Wake;
import org.synclab.trace.Sentence;

/** One state of a search at a time. It is small, so plain scans beat any index, and restoring it allocates nothing. */
public final class SearchStore implements Store<Seat> {
    private static final int MOST_OCCUPANCIES = 1 << 20;

    final Tables tables;
    final Seats seats;

    private final Journal journal;
    private final boolean fifo;
    private final ProcessMachine machine = new ProcessMachine(Printer.NONE);
    private final Bag bag;
    private final WaitingLine line = new WaitingLine();
    private final Takers takers = new Takers();

    /** A trie: from an occupancy and the sections of one more process to the next occupancy. 0 is the empty one. */
    private final Long2IntOpenHashMap occupancies = new Long2IntOpenHashMap();

    public SearchStore(Wake wake, Tables tables, Journal journal) {
        this.journal = journal;
        this.tables = tables;
        this.seats = new Seats(tables);
        this.fifo = wake == Wake.FIFO;
        this.bag = new Bag(tables.tuples);
    }

    @Override
    public List<Seat> processes() {
        return seats;
    }

    @Override
    public int processCount() {
        return seats.size();
    }

    @Override
    public @Nullable Seat named(String name) {
        return seats.stream()
                .filter(seat -> seat.who().name().equals(name))
                .findFirst()
                .orElse(null);
    }

    @Override
    public Seat mover(Move move) {
        for (int at = 0; at < seats.size(); at++) {
            if (seats.get(at).party() == move.party()) {
                return seats.get(at);
            }
        }
        throw new IllegalArgumentException(move.actor() + " has ended");
    }

    @Override
    public boolean isInitializing() {
        return !seats.isEmpty() && seats.get(0).who().isInit();
    }

    @Override
    public Seat create(Launch launch, @Nullable Seat parent) {
        return seats.insert(launch);
    }

    @Override
    public void remove(Seat process) {
        seats.vacate(process);
    }

    @Override
    public int resume(Seat process, Object answer) {
        Situation.Edge edge = process.situation.edge(answer);
        if (edge == null) {
            edge = tables.explore(process.situation, answer, machine);
        }
        seats.move(process, edge.target());
        if (edge.movedOn()) {
            journal.progress(process.party(), Progress.MOVED_ON);
        }
        return edge.rounds();
    }

    @Override
    public void park(Seat process) {
        if (fifo && isWaiter(process.local())) {
            line.add(process);
        }
    }

    @Override
    public void unpark(Seat process) {
        if (fifo && isWaiter(process.local())) {
            line.remove(process);
        }
    }

    private static boolean isWaiter(Local local) {
        return local.need() instanceof Need.Match match && match.waiter();
    }

    @Override
    public Move move(Seat process, boolean toWait) {
        return toWait ? process.situation.moveToWait : process.situation.move;
    }

    @Override
    public Optional<Boolean> isStill() {
        return Optional.empty();
    }

    @Override
    public boolean hasMatch(Seat process) {
        return bag.hasMatch(process);
    }

    @Override
    public Matches matches(Seat process) {
        return bag.matching(process);
    }

    @Override
    public void put(Seat process, int origin) {
        bag.add(process.situation.tuple);
    }

    @Override
    public Options<Seat> takers(Tuple tuple) {
        takers.found.clear();
        List<Seat> candidates = fifo ? line.seats() : seats;
        for (int i = 0; i < candidates.size() && (!fifo || takers.found.isEmpty()); i++) {
            if (waitsFor(candidates.get(i), tuple, true)) {
                takers.found.add(candidates.get(i));
            }
        }
        return takers;
    }

    @Override
    public List<Seat> readers(Tuple tuple, @Nullable Seat before) {
        List<Seat> readers = new ArrayList<>(2);
        List<Seat> candidates = fifo ? line.seats() : seats;
        for (int i = 0; i < candidates.size() && candidates.get(i) != before; i++) {
            if (waitsFor(candidates.get(i), tuple, false)) {
                readers.add(candidates.get(i));
            }
        }
        return readers;
    }

    private static boolean waitsFor(Seat seat, Tuple tuple, boolean toTake) {
        return seat.local().need() instanceof Need.Match match
                && match.waiter()
                && match.takes() == toTake
                && match.pattern().matches(tuple);
    }

    @Override
    public int tupleCount() {
        return bag.total();
    }

    @Override
    public Stream<Copies> tuples() {
        return bag.contents();
    }

    @Override
    public long count(Pattern pattern) {
        return bag.count(pattern);
    }

    @Override
    public long inside(String section, @Nullable List<Object> arguments) {
        int inside = 0;
        for (int i = 0; i < seats.size(); i++) {
            Situation situation = seats.get(i).situation;
            if (situation.regions != 0 && situation.local.regions().contains(section, arguments)) {
                inside++;
            }
        }
        return inside;
    }

    @Override
    public long smallestCapacity() {
        long smallest = Long.MAX_VALUE;
        for (int i = 0; i < seats.size(); i++) {
            smallest = Math.min(smallest, seats.get(i).local().regions().capacity());
        }
        return smallest;
    }

    @Override
    public int occupancy() {
        int occupancy = 0;
        for (int i = 0; i < seats.size(); i++) {
            int regions = seats.get(i).situation.regions;
            if (regions != 0) {
                long key = (long) occupancy << Integer.SIZE | regions;
                occupancy = occupancies.get(key);
                if (occupancy == 0) {
                    if (occupancies.size() == MOST_OCCUPANCIES) {
                        return -1;
                    }
                    occupancy = occupancies.size() + 1;
                    occupancies.put(key, occupancy);
                }
            }
        }
        return occupancy;
    }

    @Override
    public Identity identity(int party) {
        return tables.identity(party);
    }

    /** The number of processes and whether a fault follows; the processes; under fifo, their line; the tuples. */
    @Override
    public void save(IntArrayList snapshot, @Nullable Violation fault) {
        int end = snapshot.size();
        snapshot.size(end + 2 + (fifo ? 1 + line.seats().size() : 0) + seats.size() + bag.room());
        int[] ints = snapshot.elements();
        ints[end++] = seats.size() << 1 | (fault == null ? 0 : 1);
        if (fault != null) {
            ints[end++] = tables.faults.id(fault);
        }
        end = seats.save(ints, end);
        if (fifo) {
            end = line.save(ints, end);
        }
        snapshot.size(bag.save(ints, end));
    }

    /**
     * Puts other processes into the snapshot just saved, and says whether any differs. What else knows their names goes too:
     * the words of a fault, and the order of the line.
     */
    boolean reseat(IntArrayList snapshot, Situation[] others) {
        int[] ints = snapshot.elements();
        int next = 1;
        if ((ints[0] & 1) == 1) {
            Violation fault = tables.faults.get(ints[next]);
            ints[next++] = tables.faults.id(new Violation(fault.name(), Sentence.of("")));
        }
        boolean differs = false;
        for (int at = 0; at < others.length; at++) {
            if (others[at] != seats.get(at).situation) {
                ints[next + at] = tables.id(others[at]);
                differs = true;
            }
        }
        next += others.length + 1;
        for (int at = 0; at < others.length && !line.seats().isEmpty(); at++) {
            if (isWaiter(others[at].local)) {
                ints[next++] = at;
            }
        }
        return differs;
    }

    @Override
    public @Nullable Violation restore(int[] snapshot, int length) {
        int size = snapshot[0] >> 1;
        int next = 1;
        Violation fault = (snapshot[0] & 1) == 0 ? null : tables.faults.get(snapshot[next++]);
        next = seats.restore(snapshot, next, size);
        if (fifo) {
            next = line.restore(seats, snapshot, next);
        }
        bag.restore(snapshot, next, length);
        return fault;
    }

    private static final class Takers implements Options<Seat> {
        private final List<Seat> found = new ArrayList<>();

        @Override
        public int size() {
            return found.size();
        }

        @Override
        public Seat get(int index) {
            return found.get(index);
        }
    }
}
