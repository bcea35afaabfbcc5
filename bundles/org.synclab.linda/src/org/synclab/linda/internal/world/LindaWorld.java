package org.synclab.linda.internal.world;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ObjIntConsumer;
import java.util.stream.Stream;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.engine.Driver;
import org.synclab.engine.Invariant;
import org.synclab.engine.Party;
import org.synclab.engine.Progress;
import org.synclab.engine.Step;
import org.synclab.engine.Violation;
import org.synclab.engine.World;
import org.synclab.language.value.Operators;
import org.synclab.language.value.Values;
import org.synclab.linda.internal.vm.Local;
import org.synclab.linda.internal.vm.Need;
import org.synclab.linda.internal.vm.Pattern;
import org.synclab.linda.internal.vm.Program;
import org.synclab.linda.internal.vm.Regions;
import org.synclab.linda.internal.vm.Tuple;
import org.synclab.space.Wake;
import org.synclab.trace.Choice;
import org.synclab.trace.Fielded;
import org.synclab.trace.Scene;
import org.synclab.trace.Sentence;

/**
 * A Linda program's world, over either kind of store.
 *
 * @param <A> the store's processes
 */
public final class LindaWorld<A extends Actor> implements World {
    private final Wake wake;
    private final Store<A> store;
    private final Rules<A> rules;
    private final Waits<A> waits;
    private final List<Invariant> invariants;

    /** For each invariant, the occupancies in which it was seen to hold without a look at the tuples. */
    private final List<BitSet> knownToHold;

    private boolean tuplesSeen;

    public LindaWorld(Program program, List<Invariant> invariants, Store<A> store, Driver driver, Narrator narrator) {
        this.wake = program.wake();
        this.store = store;
        this.rules = new Rules<>(program, store, driver, narrator);
        this.waits = new Waits<>(store, process -> moveOf(process) != null);
        this.invariants = invariants;
        this.knownToHold = Stream.generate(BitSet::new).limit(invariants.size()).toList();
    }

    @Override
    public void start() {
        rules.start();
    }

    @Override
    public List<Step> enabled() {
        List<A> processes = store.processes();
        List<Step> steps = new ArrayList<>(processes.size());
        for (int i = 0; i < processes.size(); i++) {
            Move move = moveOf(processes.get(i));
            if (move != null) {
                steps.add(move);
            }
        }
        return steps;
    }

    /** The step that a process can take now, if any. */
    public @Nullable Move moveOf(A process) {
        Need need = process.local().need();
        if (need instanceof Need.Match match && match.blocks()) {
            if (match.waiter()) {
                return null;
            }
            boolean found = store.hasMatch(process);
            return found || wake != Wake.RACE ? store.move(process, !found) : null;
        }
        boolean held = need instanceof Need.Start && store.isInitializing();
        return held || need instanceof Need.Idle || need instanceof Need.Gather ? null : store.move(process, false);
    }

    @Override
    public @Nullable Step find(Choice choice, boolean loosely) {
        @Nullable A process = store.named(choice.actor());
        Move move = process == null ? null : moveOf(process);
        return move != null
                        && move.verb().equals(choice.verb())
                        && (loosely || move.subject().toString().equals(choice.subject()))
                ? move
                : null;
    }

    @Override
    public boolean isEnabled(Step step) {
        Move offered = (Move) step;
        @Nullable A process = store.named(offered.actor());
        if (process == null || process.local() != offered.local()) {
            return false;
        }
        Move move = moveOf(process);
        if (move != null && move.toWait() != offered.toWait()) {
            store.offerAnew(process);
            return false;
        }
        return move != null;
    }

    @Override
    public void apply(Step step) {
        rules.step(store.mover((Move) step));
    }

    public Store<A> store() {
        return store;
    }

    /** In how many ways the draws could have fallen since the state was restored. */
    public double ways() {
        return rules.ways();
    }

    @Override
    public List<Violation> violations() {
        Violation fault = rules.fault();
        if (fault == null) {
            return brokenInvariants();
        }
        return fault.name().equals(Violation.ERROR)
                ? List.of(fault)
                : Stream.concat(Stream.of(fault), brokenInvariants().stream()).toList();
    }

    private List<Violation> brokenInvariants() {
        if (invariants.isEmpty() || store.isInitializing()) {
            return List.of();
        }
        int occupancy = store.occupancy();
        for (int i = 0; i < invariants.size(); i++) {
            BitSet known = knownToHold.get(i);
            if (occupancy < 0 || !known.get(occupancy)) {
                tuplesSeen = false;
                if (invariants.get(i).breach().apply(this) != null) {
                    return Invariant.brokenIn(this, invariants);
                }
                if (occupancy >= 0 && !tuplesSeen) {
                    known.set(occupancy);
                }
            }
        }
        return List.of();
    }

    /** Whether init is still at work, so that there is nothing to judge yet. */
    boolean isUnready() {
        return store.isInitializing() && rules.fault() == null;
    }

    long count(Pattern pattern) {
        tuplesSeen = true;
        return store.count(pattern);
    }

    /** As {@link #count}, but each stamp in the space is read as an int. */
    long countUnstamped(Pattern pattern) {
        tuplesSeen = true;
        return store.tuples()
                .filter(copies -> pattern.matchesUnstamped(copies.tuple()))
                .mapToLong(Copies::count)
                .sum();
    }

    long inside(String section, @Nullable List<Object> arguments) {
        return store.inside(section, arguments);
    }

    @Override
    public boolean isOver() {
        Optional<Boolean> known = store.isStill();
        if (known.isPresent()) {
            return known.get();
        }
        List<A> processes = store.processes();
        for (int i = 0; i < processes.size(); i++) {
            if (moveOf(processes.get(i)) != null) {
                return false;
            }
        }
        return true;
    }

    @Override
    public boolean isStuck() {
        return waits.areEndless();
    }

    @Override
    public List<Sentence> blocked() {
        return waits.lines();
    }

    @Override
    public List<Sentence> circumstances() {
        return waits.circumstances(sortedTuples().toList());
    }

    @Override
    public boolean isAnyoneBlocked() {
        return waits.isAnyoneBlocked();
    }

    @Override
    public void save(IntArrayList snapshot) {
        store.save(snapshot, rules.fault());
    }

    @Override
    public void restore(int[] snapshot, int length) {
        rules.restore(store.restore(snapshot, length));
    }

    @Override
    public void forEachWaiting(ObjIntConsumer<Progress> awaiting) {
        waits.forEach(awaiting);
    }

    @Override
    public Party party(int party) {
        Identity who = store.identity(party);
        return new Party(who.name(), who.routine().name());
    }

    @Override
    public Scene scene() {
        Map<Fielded, Integer> tuples = new LinkedHashMap<>();
        sortedTuples().forEach(copies -> tuples.put(copies.tuple(), copies.count()));
        return new Scene(store.processes().stream().map(this::portrait).toList(), tuples, List.of(), List.of());
    }

    private Scene.Actor portrait(A process) {
        Local local = process.local();
        Scene.Status status = Scene.Status.RUNNING;
        String detail = "";
        if (local.isAtBlockingOperation() && moveOf(process) == null) {
            status = Scene.Status.WAITING;
            detail = local.need().toString();
        } else if (local.regions() != Regions.NONE) {
            status = Scene.Status.INSIDE;
            detail = local.regions().innermost().toString();
        }
        return new Scene.Actor(process.who().name(), status, detail, local.line(), local.variables(), List.of());
    }

    /** Each tuple is converted only when it is read, since a run may have stopped for want of memory. */
    @Override
    public List<List<Object>> space() {
        List<Tuple> tuples = sortedTuples()
                .filter(copies -> copies.tuple().space().isEmpty())
                .flatMap(Copies::each)
                .toList();
        return new AbstractList<>() {
            @Override
            public List<Object> get(int index) {
                return plain(tuples.get(index).fields());
            }

            @Override
            public int size() {
                return tuples.size();
            }
        };
    }

    private Stream<Copies> sortedTuples() {
        return store.tuples().sorted(Copies.ORDER);
    }

    private static List<Object> plain(List<Object> values) {
        return values.stream().map(LindaWorld::plain).toList();
    }

    /** A tuple or a set becomes a list, a map a list of pairs, a stamp an int, and none or a space its name. */
    private static Object plain(Object value) {
        return switch (Values.typeOf(value)) {
            case TUPLE, LIST, SET -> plain(Values.parts(value));
            case MAP ->
                Values.domain(value).stream()
                        .map(key -> plain(List.of(key, Operators.index(value, key))))
                        .toList();
            case ANY, SPACE -> value.toString();
            default -> Values.unstamped(value);
        };
    }
}
