package org.synclab.linda.internal.live;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.engine.Agenda;
import org.synclab.engine.Dice;
import org.synclab.engine.Driver;
import org.synclab.engine.Journal;
import org.synclab.engine.Step;
import org.synclab.linda.internal.run.RunStore;
import org.synclab.linda.internal.run.Runner;
import org.synclab.linda.internal.vm.Haul;
import org.synclab.linda.internal.vm.Launch;
import org.synclab.linda.internal.vm.Need;
import org.synclab.linda.internal.vm.Program;
import org.synclab.linda.internal.vm.Tuple;
import org.synclab.linda.internal.world.Copies;
import org.synclab.linda.internal.world.LindaWorld;
import org.synclab.linda.internal.world.Move;
import org.synclab.linda.internal.world.Narrator;
import org.synclab.space.Operation;
import org.synclab.space.Request;
import org.synclab.space.SpaceEvent;
import org.synclab.trace.Choice;

/**
 * The tuple world of a live run. It turns what the processes did into choices, and finds out what the hosts need to be
 * told: whom to start, and what only the whole state says. Init runs here alone.
 */
final class Mirror implements RunStore.Observer {
    private final MirrorChooser chooser;
    private final RunStore store;
    private final LindaWorld<Runner> world;
    private final Dice seeds;
    private final int hosts;
    private final Map<Runner, Twin> twins = new HashMap<>();
    private final Map<String, Runner> byTag = new HashMap<>();
    private final List<Dispatch> outbox = new ArrayList<>();
    private final Deque<Move> unhosted = new ArrayDeque<>();
    private final Map<Runner, Tuple> served = new HashMap<>();

    /** The space reports the tuples of an inAll or a readAll one by one. These copies are yet to come. */
    private final Map<Tuple, Integer> unreported = new HashMap<>();

    private long created;

    /** An order with its address. */
    record Dispatch(int host, Order order) {}

    private record Twin(int host, Order.Start start, Dice dice) {}

    /** What happened live is no step of the tuple world. */
    static final class Divergence extends Exception {
        private static final long serialVersionUID = 1;

        Divergence(String reason) {
            super(reason);
        }
    }

    Mirror(Program program, long seed, int hosts) {
        this.seeds = new Dice(seed);
        this.hosts = hosts;
        this.chooser = new MirrorChooser(seeds);
        Agenda agenda = new StartsOnly(unhosted);
        Narrator silent = new Narrator(Journal.NONE);
        this.store = new RunStore(program.wake(), agenda, silent, this);
        this.world = new LindaWorld<>(program, List.of(), store, new Driver(chooser, agenda, Journal.NONE), silent);
    }

    Choice start() {
        world.start();
        return new Choice(Choice.START, "", "", "", 0, chooser.takeDraws());
    }

    boolean isInitializing() {
        return store.isInitializing();
    }

    List<Copies> tuples() {
        return store.tuples().toList();
    }

    /** A step that no host will report: init waking, or a process starting late. */
    @Nullable
    Move nextUnhosted() {
        return unhosted.poll();
    }

    List<Dispatch> takeOrders() {
        List<Dispatch> orders = List.copyOf(outbox);
        outbox.clear();
        return orders;
    }

    Choice take(Move move) {
        served.clear();
        world.apply(move);
        return move.choice(chooser.takeDraws());
    }

    /** The choice behind a step that is no operation. */
    Choice stepped(String tag) throws Divergence {
        return take(next(tag, need -> !(need instanceof Need.Put || need instanceof Need.Match)));
    }

    /** The choice behind an event of the space, or null if it is no step. */
    @Nullable
    Choice operated(SpaceEvent event, boolean racing) throws Divergence {
        if (!unreported.isEmpty()) {
            tickOff(event);
            return null;
        }
        return switch (event) {
            case SpaceEvent.Put put -> put(put);
            case SpaceEvent.Matched first
            when isForAll(first) -> {
                Choice choice = take(asking(first.request()));
                tickOff(first);
                yield choice;
            }
            case SpaceEvent.Matched matched -> {
                Tuple tuple = KernelValues.read(matched.tuple());
                Runner process = process(matched.request().caller());
                chooser.expect(tuple, List.of());
                yield serving(List.of(process), tuple, asking(matched.request()));
            }
            case SpaceEvent.Missed missed -> unserved(missed.request());
            case SpaceEvent.Waiting waiting -> racing ? null : unserved(waiting.request());
            case SpaceEvent.Withdrawn withdrawn ->
                throw cutOff(withdrawn.request().caller());
            case SpaceEvent.Returned returned -> throw cutOff(returned.put().caller());
            default -> null;
        };
    }

    private static boolean isForAll(SpaceEvent.Matched matched) {
        return matched.request().operation() == Operation.IN_ALL
                || matched.request().operation() == Operation.READ_ALL;
    }

    private void tickOff(SpaceEvent event) throws Divergence {
        Tuple tuple = event instanceof SpaceEvent.Matched matched && isForAll(matched)
                ? KernelValues.read(matched.tuple())
                : null;
        if (tuple == null || !unreported.containsKey(tuple)) {
            throw new Divergence("the space did not give an inAll or a readAll exactly its matches");
        }
        if (unreported.merge(tuple, -1, Integer::sum) == 0) {
            unreported.remove(tuple);
        }
    }

    private Divergence cutOff(String tag) {
        Runner process = byTag.get(tag);
        return new Divergence((process == null ? "a process" : process) + " lost its connection to the space");
    }

    private Choice put(SpaceEvent.Put put) throws Divergence {
        Tuple tuple = KernelValues.read(put.tuple());
        List<Runner> waiters = new ArrayList<>();
        for (Request request : put.handedTo()) {
            waiters.add(process(request.caller()));
        }
        chooser.expect(put.stored() ? "" : waiters.getLast(), waiters);
        return serving(waiters, tuple, next(put.caller(), new Need.Put(tuple)::equals));
    }

    private Choice unserved(Request request) throws Divergence {
        chooser.expect("", List.of());
        return serving(List.of(), null, asking(request));
    }

    private Move asking(Request request) throws Divergence {
        return next(
                request.caller(),
                need -> need instanceof Need.Match match
                        && match.kind().name().equals(request.operation().name())
                        && KernelValues.template(match.pattern()).equals(request.template()));
    }

    /** Takes a step, and makes sure that the same processes get the same tuple as they did live. */
    private Choice serving(List<Runner> processes, @Nullable Tuple tuple, Move move) throws Divergence {
        Choice choice = take(move);
        if (served.size() != processes.size()
                || !unreported.isEmpty()
                || !processes.stream().allMatch(process -> Objects.equals(served.get(process), tuple))) {
            throw new Divergence("the space did not follow the rules in the step " + choice);
        }
        return choice;
    }

    private Move next(String tag, Predicate<Need> expected) throws Divergence {
        Runner process = process(tag);
        Move move = world.moveOf(process);
        if (move == null || !expected.test(move.local().need())) {
            throw new Divergence(process + " made a step that it cannot make at "
                    + process.local().place());
        }
        return move;
    }

    private Runner process(String tag) throws Divergence {
        Runner process = byTag.get(tag);
        if (process == null) {
            throw new Divergence("something that is no process of this run used its space");
        }
        return process;
    }

    @Override
    public void created(Runner process, Launch launch) {
        long seed = seeds.draw(0, Long.MAX_VALUE - 1);
        Order.Start start =
                new Order.Start(Long.toString(created), launch.routine().number(), launch.arguments(), seed);
        twins.put(process, new Twin((int) (created++ % hosts), start, new Dice(seed)));
        byTag.put(start.tag(), process);
    }

    @Override
    public void resuming(Runner process, Object answer) {
        Twin twin = Objects.requireNonNull(twins.get(process));
        chooser.drawFrom(twin.dice());
        if (process.who().isInit()) {
            return;
        }
        Need need = process.local().need();
        if (answer instanceof Tuple tuple) {
            served.put(process, tuple);
        } else if (answer instanceof Haul(List<Tuple> tuples)) {
            tuples.forEach(tuple -> unreported.merge(tuple, 1, Integer::sum));
        } else if (need instanceof Need.Start) {
            outbox.add(new Dispatch(twin.host(), twin.start()));
        } else if (need instanceof Need.Count || need instanceof Need.Inside || need instanceof Need.Gather) {
            outbox.add(new Dispatch(twin.host(), new Order.Answer(twin.start().tag(), answer)));
        }
    }

    @Override
    public void ended(Runner process) {
        byTag.remove(Objects.requireNonNull(twins.remove(process)).start().tag());
    }

    private record StartsOnly(Deque<Move> moves) implements Agenda {
        @Override
        public void offer(Step step, long due) {
            if (step instanceof Move move
                    && (move.who().isInit() || move.local().need() instanceof Need.Start)) {
                moves.add(move);
            }
        }
    }
}
