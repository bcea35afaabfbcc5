package org.synclab.linda.internal.world;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.engine.Chooser;
import org.synclab.engine.Driver;
import org.synclab.engine.Journal;
import org.synclab.engine.Progress;
import org.synclab.engine.Violation;
import org.synclab.interpreter.Machine;
import org.synclab.interpreter.Outlook;
import org.synclab.language.value.Values;
import org.synclab.linda.internal.vm.Bounds;
import org.synclab.linda.internal.vm.Launch;
import org.synclab.linda.internal.vm.Local;
import org.synclab.linda.internal.vm.Need;
import org.synclab.linda.internal.vm.Program;
import org.synclab.linda.internal.vm.Region;
import org.synclab.linda.internal.vm.Signal;
import org.synclab.trace.Event;
import org.synclab.trace.EventKind;
import org.synclab.trace.MemoryGauge;

/**
 * What happens in a step: one operation, entry or exit, and then the local code of every process that it sets going.
 *
 * @param <A> the store's processes
 */
final class Rules<A extends Actor> {
    /** A chain of spawns this long goes on in a later step. One that branches meets the limit on processes first. */
    private static final int GENERATIONS_PER_STEP = 64;

    private static final int INIT_STEPS_BETWEEN_LOOKS = 1 << 15;
    private static final double BRANCHES = 256;

    /** A cut shows to assertions that look at the whole state, and delays the invariants after init. */
    private static final double BRANCHES_WHERE_CUTS_SHOW = 1 << 20;

    private final Program program;
    private final Store<A> store;
    private final Chooser chooser;
    private final Journal journal;
    private final Narrator narrator;
    private final Operations<A> operations;
    private final Stretch stretch;
    private final List<A> newborn = new ArrayList<>();
    private final List<A> finishedWorkers = new ArrayList<>();
    private @Nullable Violation fault;
    private int initSteps;

    private double ways = 1;

    Rules(Program program, Store<A> store, Driver driver, Narrator narrator) {
        this.program = program;
        this.store = store;
        this.chooser = driver.chooser();
        this.journal = driver.journal();
        this.narrator = narrator;
        this.operations = new Operations<>(store, program.wake(), driver, narrator);
        this.stretch = new Stretch(chooser);
    }

    @Nullable
    Violation fault() {
        return fault;
    }

    void restore(@Nullable Violation saved) {
        ways = 1;
        fault = saved;
    }

    void start() {
        initSteps = 0;
        narrator.opens(program.spaces());
        settle(store.create(program.init(), null), 0);
        finishStep();
    }

    double ways() {
        return ways;
    }

    void step(A process) {
        store.unpark(process);
        if (process.who().isInit()) {
            continueInit(process);
        } else {
            perform(process);
        }
        if (!newborn.isEmpty() || !finishedWorkers.isEmpty()) {
            finishStep();
        }
    }

    /** Init took several steps, so all the processes that it has spawned start once it ends. */
    private void continueInit(A init) {
        initSteps = 0;
        settle(init, init.local().need() instanceof Need.Sleep ? store.resume(init, Signal.DONE) : 0);
        if (!store.isInitializing()) {
            newborn.clear();
            newborn.addAll(store.processes());
        }
    }

    private void perform(A process) {
        Need need = process.local().need();
        if (need instanceof Need.Put put) {
            List<A> served = put(process, put);
            settle(process, store.resume(process, Signal.DONE));
            for (int i = 0; i < served.size(); i++) {
                settle(served.get(i), store.resume(served.get(i), put.tuple()));
            }
        } else if (need instanceof Need.Sleep) {
            settle(process, store.resume(process, Signal.DONE));
        } else {
            settle(process, isStep(need) ? act(process, need) : 0);
        }
    }

    private static boolean isStep(Need need) {
        return need instanceof Need.Match
                || need instanceof Need.Put
                || need instanceof Need.Enter
                || need instanceof Need.Leave
                || need instanceof Need.Eval;
    }

    /** Meets a need that is a step and serves no waiter, and returns the rounds up to the next need. */
    private int act(A process, Need need) {
        Object answer = Signal.DONE;
        if (need instanceof Need.Match match) {
            answer = operations.match(process, match);
        } else if (need instanceof Need.Enter enter) {
            return enter(process, enter.region());
        } else if (need instanceof Need.Leave(Region region)) {
            narrator.tell(process, EventKind.LEAVE, Event.NONE, region.name(), region);
        } else if (need instanceof Need.Put put) {
            put(process, put);
        } else {
            eval(process, ((Need.Eval) need).workers());
        }
        return store.resume(process, answer);
    }

    private List<A> put(A process, Need.Put put) {
        List<A> served = operations.put(process, put.tuple());
        if (store.tupleCount() > Bounds.TUPLES) {
            fail(process, "the space may hold at most " + Bounds.TUPLES + " tuples");
        }
        return served;
    }

    private int enter(A process, Region region) {
        narrator.tell(process, EventKind.ENTER, Event.NONE, region.name(), region);
        journal.count(LindaModel.ENTRIES);
        Local atEntry = process.local();
        if (!atEntry.isPolling()) {
            journal.progress(process.party(), process.isDaemon() ? Progress.ACTED_AS_DAEMON : Progress.ENTERED);
            if (atEntry.isInOpenLoop()) {
                journal.progress(process.party(), Progress.MOVED_ON);
            }
        }
        int rounds = store.resume(process, Signal.DONE);
        if (region.isCritical() && fault == null) {
            fault = CriticalSection.judge(store, atEntry);
        }
        return rounds;
    }

    private void eval(A caller, List<Launch> workers) {
        List<A> team = workers.stream().map(worker -> spawn(caller, worker)).toList();
        if (team.size() > 1) {
            List<Object> names =
                    Values.list(team.stream().map(worker -> worker.who().name()).toList());
            team.forEach(worker -> store.resume(worker, names));
        }
    }

    private A spawn(A parent, Launch launch) {
        A child = store.create(launch, parent);
        narrator.spawns(parent, child);
        newborn.add(child);
        if (store.processCount() > Bounds.PROCESSES + (store.isInitializing() ? 1 : 0)) {
            fail(parent, "there may be at most " + Bounds.PROCESSES + " processes at once");
        }
        return child;
    }

    /** Starts those that were spawned in this step, and completes each {@code eval} whose workers are all done. */
    private void finishStep() {
        if (store.isInitializing()) {
            newborn.clear();
        }
        for (int generation = 1; !newborn.isEmpty(); generation++) {
            List<A> children = List.copyOf(newborn);
            newborn.clear();
            for (A child : children) {
                if (generation > GENERATIONS_PER_STEP) {
                    store.park(child);
                } else {
                    settle(child, 0);
                }
            }
        }
        List<A> finished = List.copyOf(finishedWorkers);
        finishedWorkers.clear();
        finished.forEach(this::gather);
    }

    private void gather(A worker) {
        if (fault != null || !(worker.local().need() instanceof Need.Gather own)) {
            return;
        }
        // Workers often finish in order, and then a search from the first would take quadratic time.
        if (!(named(own.team().getLast()).local().need() instanceof Need.Gather)) {
            return;
        }
        List<A> team = new ArrayList<>();
        List<Object> values = new ArrayList<>();
        for (Object name : own.team()) {
            A member = named(name);
            if (!(member.local().need() instanceof Need.Gather done)) {
                return;
            }
            team.add(member);
            values.add(done.value());
        }
        A leader = team.getFirst();
        for (A helper : team.subList(1, team.size())) {
            store.unpark(helper);
            store.resume(helper, values);
            narrator.tell(leader, EventKind.NOTE, end(helper), "eval", "gets the result of " + helper);
        }
        store.unpark(leader);
        settle(leader, store.resume(leader, values));
    }

    private A named(Object name) {
        return Objects.requireNonNull(store.named((String) name));
    }

    /** Runs a process's local code up to its next step. Init has no steps, so it runs to its end. */
    private void settle(A process, int roundsSoFar) {
        boolean init = process.who().isInit();
        if (!init && isStep(process.local().need())) {
            store.park(process);
            return;
        }
        stretch.begin(init || program.observes() ? BRANCHES_WHERE_CUTS_SHOW : BRANCHES);
        long rounds = roundsSoFar;
        while (fault == null) {
            Need need = process.local().need();
            if (rounds > Machine.ROUNDS) {
                fail(process, Bounds.ENDLESS);
            } else if (!isStep(need)) {
                Object answer = answer(process, need, rounds);
                if (answer == null) {
                    return;
                }
                // A sleep starts the count anew, also where it is skipped.
                rounds = (need instanceof Need.MaySleep ? 0 : rounds) + store.resume(process, answer);
            } else if (init) {
                rounds += actInInit(process, need);
            } else {
                store.park(process);
                return;
            }
        }
    }

    private int actInInit(A init, Need need) {
        stretch.effect();
        if (++initSteps > Bounds.INIT_STEPS) {
            fail(init, "init may make at most " + Bounds.INIT_STEPS + " operations");
            return 0;
        }
        if (initSteps % INIT_STEPS_BETWEEN_LOOKS == 0 && new MemoryGauge().isLow()) {
            // Nobody can stop a run within init, and the JVM would struggle for a minute before it gave up.
            throw new OutOfMemoryError("init has filled the memory");
        }
        if (init.local().isAtBlockingOperation() && !store.hasMatch(init)) {
            fail(init, "init blocks in " + need + ", and no process runs before init has ended");
            return 0;
        }
        return act(init, need);
    }

    /** The answer to a need that is no step, or null if the process goes no further now. */
    private @Nullable Object answer(A process, Need need, long rounds) {
        if (need instanceof Need.MaySleep) {
            boolean kept = chooser.passesTime() || !process.local().maySkipSleep() && chooser.pauses();
            return kept ? Signal.DONE : follow(stretch.atSleep(process.local(), rounds), process, null);
        }
        switch (need) {
            case Need.Draw draw -> {
                return follow(stretch.atDraw(process.local(), draw), process, draw);
            }
            case Need.Count count -> {
                return store.count(count.pattern());
            }
            case Need.Inside inside -> {
                return store.inside(inside.section(), inside.arguments());
            }
            case Need.Start start -> {
                narrator.starts(process);
                return Signal.DONE;
            }
            case Need.Spawn spawn -> {
                spawn(process, spawn.child());
                stretch.effect();
                return Signal.DONE;
            }
            case Need.End end -> end(process);
            case Need.Fail fail -> fail(process, fail.problem());
            case Need.Sleep sleep -> {
                narrator.tell(process, EventKind.SLEEP, Event.NONE, "sleep", sleep.duration());
                store.park(process);
            }
            case Need.Gather gather -> {
                finishedWorkers.add(process);
                store.park(process);
            }
            default -> store.park(process);
        }
        return null;
    }

    private @Nullable Object follow(Stretch.Advice advice, A process, Need.@Nullable Draw draw) {
        if (advice == Stretch.Advice.GO_ON) {
            if (draw == null) {
                return Signal.NO;
            }
            if (draw.isTime()) {
                return chooser.drawTime(draw.min(), draw.max());
            }
            ways *= (double) draw.max() - draw.min() + 1;
            return chooser.draw(draw.min(), draw.max());
        }
        boolean idles = advice == Stretch.Advice.IDLE;
        Outlook outlook = process.local().outlook();
        if (!outlook.acts() && !outlook.sleeps()) {
            fail(process, Bounds.ENDLESS);
        } else if (process.who().isInit() && (idles || !outlook.acts())) {
            fail(process, "init sleeps for ever, and no process runs before init has ended");
        } else if (idles && !process.awaitsMore()) {
            return Signal.IDLE;
        } else {
            store.park(process);
        }
        return null;
    }

    private int end(A process) {
        journal.progress(process.party(), Progress.ENDED);
        store.remove(process);
        return narrator.ends(process);
    }

    private void fail(A process, String problem) {
        if (fault == null) {
            fault = new Violation(
                    Violation.ERROR, process.local().reason(problem).between("", ", in " + process));
        }
    }
}
