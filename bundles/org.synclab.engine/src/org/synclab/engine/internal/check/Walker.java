package org.synclab.engine.internal.check;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.Function;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.engine.Agenda;
import org.synclab.engine.Driver;
import org.synclab.engine.Interner;
import org.synclab.engine.Journal;
import org.synclab.engine.Reduction;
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

    /** A bit for each reduction that has changed something among the successors last visited. */
    int used;

    private final Function<Driver, World> worlds;
    private final List<Choice> prefix;
    private final List<Query.Probe> probes;

    private final Odometer odometer = new Odometer();
    private final List<String> draws = new ArrayList<>();
    private final Driver driver;
    private final World world;
    private final Reduction.Guide[] guides;
    private final boolean explains;
    private final IntArrayList here = new IntArrayList();
    private final IntArrayList successor = new IntArrayList();

    /** The successor being visited as it really is, and the choices that lead there. Kept only by a walker that explains. */
    private final IntArrayList real = new IntArrayList();

    private final List<Choice> taken = new ArrayList<>();

    /** Takes one successor, normalised, and says whether to go on. */
    @FunctionalInterface
    interface Visitor {
        boolean visit(IntArrayList snapshot, int label);
    }

    /** Only a walker that explains notes its draws, since that takes time. */
    Walker(
            Function<Driver, World> worlds,
            Query query,
            List<Reduction> reductions,
            Interner<Label> labels,
            boolean explains) {
        this.worlds = worlds;
        this.explains = explains;

        prefix = query.prefix();
        probes = query.probes();
        labeller = new Labeller(labels, query);
        driver = new Driver(explains ? new NotingChooser(odometer, draws::add) : odometer, Agenda.NONE, labeller);
        world = worlds.apply(driver);
        guides = reductions.stream()
                .map(reduction -> reduction.guide().apply(world, odometer))
                .toArray(Reduction.Guide[]::new);
    }

    /** Goes to the state with those bytes, and returns the world. The root has none, and there the world is yet to start. */
    World goTo(byte[] bytes, int start, int end) {
        Packed.unpack(bytes, start, end, here);
        if (!here.isEmpty()) {
            comeBack();
        }
        return world;
    }

    /** Goes to a state that is no root. */
    void goTo(IntList snapshot) {
        here.clear();
        here.addAll(snapshot);
        comeBack();
    }

    /** Visits the successors of the current state, and says whether the visitor saw them all. */
    boolean forEachSuccessor(boolean withParties, Visitor visitor) {
        odometer.reset();

        used = 0;
        if (here.isEmpty()) {
            return forEachStart(visitor);
        }
        for (int i = 0; i < guides.length; i++) {
            if (guides[i].chains() instanceof List<List<Step>> chains) {
                used |= 1 << i;
                for (List<Step> chain : chains) {
                    if (!forEachOutcome(chain, false, visitor)) {
                        return false;
                    }
                }
                return true;
            }
        }
        List<Step> steps = world.enabled();
        for (int i = 0; i < guides.length; i++) {
            int before = steps.size();
            steps = guides[i].select(steps);
            used |= steps.size() < before ? 1 << i : 0;
        }
        for (Step step : steps) {
            if (!forEachOutcome(List.of(step), withParties, visitor)) {
                return false;
            }
        }
        return true;
    }

    private boolean forEachOutcome(List<Step> chain, boolean withParties, Visitor visitor) {
        do {
            taken.clear();
            for (int i = 0; i < chain.size(); i++) {
                take(chain.get(i), withParties);
            }
            goOnAndSave(chain.size(), withParties);
            comeBack();
            if (!visitor.visit(successor, labeller.finish())) {
                return false;
            }
        } while (odometer.turn());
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
    List<Choice> explain() {
        return taken;
    }

    /** The successor being visited, before it was normalised. */
    IntList realSuccessor() {
        return real;
    }

    private boolean forEachStart(Visitor visitor) {
        do {
            draws.clear();
            labeller.clearCounts();
            successor.clear();
            (prefix.isEmpty() ? started() : after(prefix, labeller)).save(successor);
            world.restore(successor.elements(), successor.size());
            taken.clear();
            taken.addAll(prefix.isEmpty() ? List.of(Choice.start(List.copyOf(draws))) : prefix);
            goOnAndSave(0, false);
            if (!visitor.visit(successor, labeller.finish())) {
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

    private void take(Step step, boolean withParties) {
        if (withParties) {
            labeller.addFairness(step);
        }
        if (explains) {
            Choice choice = step.choice(List.of());
            draws.clear();
            world.apply(step);
            taken.add(choice.withDraws(List.copyOf(draws)));
        } else {
            world.apply(step);
        }
    }

    /** Takes the steps that the guides want taken at once, and saves where they lead. */
    private void goOnAndSave(int takenSoFar, boolean withParties) {
        int count = takenSoFar;
        while (next(count++) instanceof Step step && world.violations().isEmpty()) {
            take(step, withParties);
        }
        successor.clear();
        world.save(successor);
        if (explains) {
            real.clear();
            real.addAll(successor);
            labeller.save(real);
        }
        int asked = odometer.asked();
        for (int i = 0; i < guides.length; i++) {
            used |= guides[i].normalise(successor) ? 1 << i : 0;
        }
        if (odometer.asked() > asked) {
            labeller.add(Label.GUESSES, 0);
        }
        labeller.save(successor);
    }

    private @Nullable Step next(int count) {
        for (int i = 0; i < guides.length; i++) {
            if (guides[i].next(count) instanceof Step step) {
                used |= 1 << i;
                return step;
            }
        }
        return null;
    }

    private void comeBack() {
        world.restore(here.elements(), labeller.restore(here));
    }
}
