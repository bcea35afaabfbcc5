package org.synclab.engine.internal.check;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.Function;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.engine.Agenda;
import org.synclab.engine.Driver;
import org.synclab.engine.Interner;
import org.synclab.engine.Journal;
import org.synclab.engine.Step;
import org.synclab.engine.UncheckableException;
import org.synclab.engine.World;
import org.synclab.engine.check.Query;
import org.synclab.engine.internal.NotingChooser;
import org.synclab.engine.internal.Odometer;
import org.synclab.engine.internal.Script;
import org.synclab.trace.Choice;

/** One thread's world, with which it visits states and lists their successors, always in the same order. */
final class Walker {
    final Labeller labeller;

    /** That of the step being visited. */
    @Nullable
    Object footprint;

    private final Function<Driver, World> worlds;
    private final List<Choice> prefix;
    private final List<Query.Probe> probes;

    private final Odometer odometer = new Odometer();
    private final List<String> draws = new ArrayList<>();
    private final Driver driver;
    private final World world;
    private final IntArrayList here = new IntArrayList();
    private final IntArrayList successor = new IntArrayList();

    /** Takes one successor, and says whether to go on. The step is null for the start. */
    @FunctionalInterface
    interface Visitor {
        boolean visit(@Nullable Step step, IntArrayList snapshot, int label);
    }

    /** Only a walker that explains notes its draws, since that takes time. */
    Walker(Function<Driver, World> worlds, Query query, Interner<Label> labels, boolean explains) {
        this.worlds = worlds;

        prefix = query.prefix();
        probes = query.probes();
        labeller = new Labeller(labels, query);
        driver = new Driver(explains ? new NotingChooser(odometer, draws::add) : odometer, Agenda.NONE, labeller);
        world = worlds.apply(driver);
    }

    /** Goes to the state with those bytes, and returns the world. The root has none, and there the world is yet to start. */
    World goTo(byte[] bytes, int start, int end) {
        Packed.unpack(bytes, start, end, here);
        if (!here.isEmpty()) {
            comeBack();
        }
        return world;
    }

    /**
     * Visits the successors of the current state, and says whether the visitor saw them all.
     *
     * @param arrival the footprint of the step that first reached the state, to skip the successors that are surely known
     */
    boolean forEachSuccessor(boolean withParties, @Nullable Object arrival, Visitor visitor) {
        odometer.reset();
        footprint = null;
        if (here.isEmpty()) {
            return forEachStart(visitor);
        }
        for (Step step : world.enabled()) {
            if (arrival != null && world.commutes(step, arrival)) {
                continue;
            }
            do {
                draws.clear();
                if (withParties) {
                    labeller.addFairness(step);
                }
                world.apply(step);
                footprint = world.footprint();
                save(world);
                comeBack();
                if (!visitor.visit(step, successor, labeller.finish())) {
                    return false;
                }
            } while (odometer.turn());
        }
        return true;
    }

    /** Those of the open probes that hold in the current state, or null if none does. */
    @Nullable
    BitSet probe(BitSet open, boolean atEnd) {
        BitSet hits = null;
        for (int i = open.nextSetBit(0); i >= 0; i = open.nextSetBit(i + 1)) {
            Query.Probe probe = probes.get(i);
            if ((atEnd || !probe.onlyAtEnds()) && probe.test().test(world, labeller::figure)) {
                hits = hits == null ? new BitSet() : hits;
                hits.set(i);
            }
        }
        return hits;
    }

    /** The choices that lead to the successor being visited. */
    List<Choice> explain(@Nullable Step step) {
        if (step != null) {
            return List.of(step.choice(draws));
        }
        return prefix.isEmpty() ? List.of(Choice.start(draws)) : prefix;
    }

    private boolean forEachStart(Visitor visitor) {
        do {
            draws.clear();
            labeller.clearCounts();
            save(prefix.isEmpty() ? started() : after(prefix, labeller));
            if (!visitor.visit(null, successor, labeller.finish())) {
                return false;
            }
        } while (odometer.turn());
        return true;
    }

    private World started() {
        World fresh = worlds.apply(driver);
        fresh.start();
        return fresh;
    }

    /** A new world that has taken those choices. */
    World after(List<Choice> run, Journal journal) {
        Script script = new Script(false);
        World fresh = worlds.apply(new Driver(script, Agenda.NONE, journal));
        for (Choice choice : run) {
            if (!script.take(fresh, choice)) {
                throw new UncheckableException("the step " + choice + " cannot be taken again");
            }
        }
        return fresh;
    }

    private void save(World from) {
        successor.clear();
        from.save(successor);
        labeller.save(successor);
    }

    private void comeBack() {
        world.restore(here.elements(), labeller.restore(here));
    }
}
