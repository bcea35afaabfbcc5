package org.synclab.engine.internal.check;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import org.synclab.engine.Agenda;
import org.synclab.engine.Dice;
import org.synclab.engine.Driver;
import org.synclab.engine.Journal;
import org.synclab.engine.Step;
import org.synclab.engine.World;
import org.synclab.trace.Scene;

/** Drives a measure up by bursts of random steps, and takes back each burst that lowers it or ends the run. */
final class Climb implements Journal {
    private static final int BURSTS = 400;
    private static final int SHORT_BURST = 32;
    private static final int LONG_BURST = 512;
    private static final int WORK = 2_000_000;

    private final Dice dice = new Dice(1);
    private final Predicate<String> figure;
    private final ToLongFunction<Scene> measure;
    private final World world;
    private long counted;
    private long work;

    /** The height is the sum of a figure's count and a measure of the scene. */
    Climb(Function<Driver, World> worlds, Predicate<String> figure, ToLongFunction<Scene> measure) {
        this.figure = figure;
        this.measure = measure;
        world = worlds.apply(new Driver(dice, Agenda.NONE, this));
    }

    /** Whether it still reaches new heights in the last quarter of a fixed effort. */
    boolean goesOnFrom(World start) {
        IntArrayList best = new IntArrayList();
        start.save(best);
        long height = measure.applyAsLong(start.scene());
        int reach = SHORT_BURST;
        int bursts = 0;
        int lastRecord = 0;
        while (bursts++ < BURSTS && work < WORK) {
            long countedBefore = counted;
            world.restore(best.elements(), best.size());
            long reached = survives(dice.draw(1, reach)) ? counted + measure.applyAsLong(world.scene()) : -1;
            if (reached >= height) {
                lastRecord = reached > height ? bursts : lastRecord;
                height = reached;
                reach = Math.min(2 * reach, LONG_BURST);
                best.clear();
                world.save(best);
            } else {
                counted = countedBefore;
                reach = SHORT_BURST;
            }
            work += best.size();
        }
        return 4 * lastRecord > 3 * bursts;
    }

    @Override
    public void count(String name) {
        counted += figure.test(name) ? 1 : 0;
    }

    private boolean survives(long steps) {
        for (; world.violations().isEmpty() && !world.isOver() && work < WORK; steps--) {
            List<Step> enabled = world.enabled();
            if (steps == 0 || enabled.isEmpty()) {
                return steps == 0;
            }
            work += enabled.size();
            world.apply(enabled.get((int) dice.draw(0, enabled.size() - 1)));
        }
        return false;
    }
}
