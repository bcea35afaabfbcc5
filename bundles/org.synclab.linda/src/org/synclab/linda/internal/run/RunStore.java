package org.synclab.linda.internal.run;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.engine.Agenda;
import org.synclab.engine.Interner;
import org.synclab.engine.Violation;
import org.synclab.linda.internal.vm.Launch;
import org.synclab.linda.internal.vm.Local;
import org.synclab.linda.internal.vm.Need;
import org.synclab.linda.internal.vm.Pattern;
import org.synclab.linda.internal.vm.ProcessMachine;
import org.synclab.linda.internal.vm.Region;
import org.synclab.linda.internal.vm.Tuple;
import org.synclab.linda.internal.world.Actor;
import org.synclab.linda.internal.world.Copies;
import org.synclab.linda.internal.world.Identity;
import org.synclab.linda.internal.world.Matches;
import org.synclab.linda.internal.world.Move;
import org.synclab.linda.internal.world.Narrator;
import org.synclab.linda.internal.world.Options;
import org.synclab.linda.internal.world.Store;
import org.synclab.space.Wake;
import org.synclab.trace.Event;

/** The state of one run. Nothing that a step does here depends on how many processes or tuples there are. */
public final class RunStore implements Store<Runner> {
    private static final int MOST_OCCUPANCIES = 1 << 26;

    private final Wake wake;
    private final Agenda agenda;
    private final Narrator narrator;
    private final Observer observer;
    private final ProcessMachine machine = new ProcessMachine(this::print);
    private final Interner<Object> saved = new Interner<>();
    private Census census = new Census();
    private Occupants occupants = new Occupants();
    private Shelves shelves = new Shelves();
    private Parking parking;
    private @Nullable Runner running;

    /** Counts the changes to who is inside which section. */
    private long occupancy;

    private record SavedProcess(Identity who, Local local) {}

    /** Follows a run closely enough to mirror it elsewhere. */
    public interface Observer {
        Observer NONE = new Observer() {};

        default void created(Runner process, Launch launch) {}

        /** The process is about to get this answer. Until the next call, every draw is its own. */
        default void resuming(Runner process, Object answer) {}

        default void ended(Runner process) {}
    }

    public RunStore(Wake wake, Agenda agenda, Narrator narrator, Observer observer) {
        this.observer = observer;
        this.wake = wake;
        this.agenda = agenda;
        this.narrator = narrator;
        this.parking = new Parking(wake, agenda, narrator, shelves);
    }

    private void print(String text, int line) {
        narrator.prints(Objects.requireNonNull(running), text, line);
    }

    @Override
    public List<Runner> processes() {
        return census.all().stream().sorted(Actor.ORDER).toList();
    }

    @Override
    public int processCount() {
        return census.all().size();
    }

    @Override
    public @Nullable Runner named(String name) {
        return census.named(name);
    }

    @Override
    public Runner mover(Move move) {
        return Objects.requireNonNull(census.named(move.actor()));
    }

    @Override
    public boolean isInitializing() {
        return census.isInitializing();
    }

    @Override
    public Runner create(Launch launch, @Nullable Runner parent) {
        Runner process = new Runner(
                census.identityFor(launch), launch.start(), parent == null ? new Pace() : parent.pace.copy());
        census.add(process);
        observer.created(process, launch);
        return process;
    }

    @Override
    public void remove(Runner process) {
        census.remove(process);
        observer.ended(process);
    }

    @Override
    public int resume(Runner process, Object answer) {
        if (process.local.need() instanceof Need.Enter(Region region)) {
            occupants.enter(process, region);
            occupancy++;
        } else if (process.local.need() instanceof Need.Leave(Region region)) {
            occupants.leave(process, region);
            occupancy++;
        }
        observer.resuming(process, answer);
        running = process;
        process.local = machine.resume(process.local, answer);

        return machine.rounds();
    }

    @Override
    public void park(Runner process) {
        parking.park(process);
    }

    @Override
    public void unpark(Runner process) {
        parking.unpark(process);
    }

    @Override
    public Move move(Runner process, boolean toWait) {
        return Parking.move(process, toWait);
    }

    @Override
    public void offerAnew(Runner process) {
        parking.offer(process);
    }

    @Override
    public Optional<Boolean> isStill() {
        return Optional.of(parking.isStill());
    }

    @Override
    public boolean hasMatch(Runner process) {
        return count(process.match().pattern()) > 0;
    }

    @Override
    public Matches matches(Runner process) {
        Bucket bucket = shelves.find(process.match().pattern());
        return new Matches() {
            @Override
            public int size() {
                return bucket.stocks.size();
            }

            @Override
            public Tuple get(int index) {
                return bucket.stocks.get(index).tuple;
            }

            @Override
            public int indexOf(String meaning) {
                Stock stock = shelves.withText(meaning);
                return stock != null && bucket.pattern.matches(stock.tuple) ? stock.places[bucket.shape] : -1;
            }

            @Override
            public int origin(int index) {
                return bucket.stocks.get(index).oldestOrigin();
            }

            @Override
            public int[] origins(int index) {
                return bucket.stocks.get(index).origins();
            }

            @Override
            public void removeAll() {
                while (size() > 0) {
                    remove(size() - 1);
                }
            }

            @Override
            public void remove(int index) {
                Stock stock = bucket.stocks.get(index);
                shelves.removeOldest(stock);
                parking.changed(stock);
            }
        };
    }

    @Override
    public void put(Runner process, int origin) {
        parking.changed(shelves.add(((Need.Put) process.local.need()).tuple(), origin));
    }

    @Override
    public Options<Runner> takers(Tuple tuple) {
        List<Bucket> crowded = shelves.crowdedFor(tuple);
        if (wake == Wake.ANY) {
            return new Takers(
                    crowded.stream().map(bucket -> bucket.crowd().rivals).toList(), census);
        }
        List<Runner> longest = crowded.stream()
                .flatMap(bucket -> bucket.crowd().line.stream().limit(1))
                .min(Comparator.comparingLong(waiter -> waiter.ticket))
                .stream()
                .toList();
        return new Takers(List.of(longest), census);
    }

    @Override
    public List<Runner> readers(Tuple tuple, @Nullable Runner before) {
        List<Runner> readers = new ArrayList<>();
        for (Bucket bucket : shelves.crowdedFor(tuple)) {
            for (Runner reader : bucket.crowd().readers) {
                if (before != null && reader.ticket > before.ticket) {
                    break;
                }
                readers.add(reader);
            }
        }
        return readers;
    }

    @Override
    public int tupleCount() {
        return shelves.total();
    }

    @Override
    public Stream<Copies> tuples() {
        return shelves.stocks().stream().map(stock -> new Copies(stock.tuple, stock.count()));
    }

    @Override
    public long count(Pattern pattern) {
        return shelves.find(pattern).count;
    }

    @Override
    public long inside(String section, @Nullable List<Object> arguments) {
        return occupants.inside(section, arguments);
    }

    @Override
    public long smallestCapacity() {
        return occupants.smallestCapacity();
    }

    @Override
    public int occupancy() {
        return occupancy < MOST_OCCUPANCIES ? (int) occupancy : -1;
    }

    @Override
    public Identity identity(int party) {
        throw new UnsupportedOperationException("only a search numbers its parties");
    }

    /** Each int stands for a fault, a process or the copies of a tuple. Under fifo, waiters are in their order. */
    @Override
    public void save(IntArrayList snapshot, @Nullable Violation fault) {
        if (fault != null) {
            snapshot.add(saved.id(fault));
        }
        tuples().sorted(Copies.ORDER).forEach(copies -> snapshot.add(saved.id(copies)));
        processes().stream()
                .sorted(Comparator.comparingLong(
                        process -> wake == Wake.FIFO && process.bucket != null ? process.ticket : -1))
                .forEach(process -> snapshot.add(saved.id(new SavedProcess(process.who(), process.local))));
    }

    @Override
    public @Nullable Violation restore(int[] snapshot, int length) {
        occupancy++;
        census = new Census();
        occupants = new Occupants();
        shelves = new Shelves();
        parking = new Parking(wake, agenda, narrator, shelves);
        Violation fault = null;
        for (int i = 0; i < length; i++) {
            switch (saved.get(snapshot[i])) {
                case Copies(Tuple tuple, int count) ->
                    IntStream.range(0, count).forEach(copy -> shelves.add(tuple, Event.NONE));
                case SavedProcess(Identity who, Local local) -> {
                    Runner process = new Runner(who, local, new Pace());
                    census.add(process);
                    local.regions().stream().forEach(region -> occupants.enter(process, region));
                    if (who.isInit() || !census.isInitializing()) {
                        parking.park(process);
                    }
                }
                case Object other -> fault = (Violation) other;
            }
        }
        return fault;
    }
}
