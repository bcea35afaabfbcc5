package org.synclab.engine;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.synclab.engine.internal.Script;
import org.synclab.trace.Choice;
import org.synclab.trace.Scene;

/** Gives the state after any step of a trace, by replay from the nearest checkpoint. Safe for several threads. */
public final class Inspector {
    private static final int MIN_INTERVAL = 2_000;
    private static final int MAX_CHECKPOINTS = 32;

    private final Model model;
    private final List<Choice> choices;
    private final int interval;
    private final Script script = new Script(false);
    private final TreeMap<Integer, int[]> checkpoints = new TreeMap<>();
    private World world;
    private int taken;
    private int divergesAt = Integer.MAX_VALUE;

    /** An inspector for the choices of a run of that model. */
    public Inspector(Model model, List<Choice> choices) {
        this.model = model;
        this.choices = choices;
        interval = Math.max(MIN_INTERVAL, choices.size() / MAX_CHECKPOINTS);
        world = newWorld();
    }

    /** The state after that step, or nothing if the replay diverges before. */
    public synchronized Optional<Scene> after(int step) {
        if (step >= divergesAt) {
            return Optional.empty();
        }
        Map.Entry<Integer, int[]> checkpoint = checkpoints.floorEntry(step + 1);
        if (checkpoint != null && (taken > step + 1 || taken < checkpoint.getKey())) {
            world.restore(checkpoint.getValue(), checkpoint.getValue().length);
            taken = checkpoint.getKey();
        } else if (taken > step + 1) {
            world = newWorld();
            checkpoints.clear();
            taken = 0;
        }
        while (taken <= step) {
            Choice choice = choices.get(taken);
            boolean inPlace = taken++ == 0
                    ? choice.isStart()
                    : !choice.isStart() && world.violations().isEmpty();
            if (!inPlace || !script.take(world, choice)) {
                divergesAt = taken - 1;
                return Optional.empty();
            }
            if (choices.size() > interval && taken % interval == 1) {
                keepCheckpoint();
            }
        }
        return Optional.of(world.scene());
    }

    private void keepCheckpoint() {
        IntArrayList snapshot = new IntArrayList();
        try {
            world.save(snapshot);
            checkpoints.put(taken, snapshot.toIntArray());
        } catch (ModelException unfit) {
            // State that cannot be copied is reached from an earlier checkpoint, or from the start.
        }
    }

    private World newWorld() {
        return model.newWorld(new Driver(script, Agenda.NONE, Journal.NONE));
    }
}
