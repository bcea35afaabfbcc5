package org.synclab.engine.internal;

import java.util.List;
import java.util.function.IntFunction;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.engine.Chooser;
import org.synclab.engine.Step;
import org.synclab.engine.World;
import org.synclab.trace.Choice;

/** Takes recorded choices in a world, and answers its questions from their draws. */
public final class Script implements Chooser {
    private final boolean loosely;
    private final @Nullable Chooser improviser;
    private List<String> draws = List.of();
    private int next;
    private boolean fits;

    /** A script that, if loose, accepts similar steps and makes up draws that do not fit. */
    public Script(boolean loosely) {
        this(loosely, null);
    }

    /** The same, with a chooser that draws the values which a choice lacks. */
    public Script(boolean loosely, @Nullable Chooser improviser) {
        this.loosely = loosely;
        this.improviser = improviser;
    }

    /** The step for a choice, or null if the run is over or has no such step. */
    public @Nullable Step find(World world, Choice choice) {
        return world.isOver() ? null : world.find(choice, loosely);
    }

    /** Runs a step with these draws, and says whether they were just the ones asked for. */
    public boolean play(List<String> recorded, Runnable step) {
        draws = recorded;
        next = 0;
        fits = true;
        step.run();
        return loosely || fits && next == draws.size();
    }

    /** Takes a choice, the start included, in a world whose chooser this is, and says whether it fits. */
    public boolean take(World world, Choice choice) {
        if (choice.isStart()) {
            return play(choice.draws(), world::start);
        }
        Step step = find(world, choice);
        return step != null && play(choice.draws(), () -> world.apply(step));
    }

    @Override
    public long draw(long min, long max) {
        if (next == draws.size() && improviser instanceof Chooser other) {
            return other.draw(min, max);
        }
        try {
            long value = Long.parseLong(peek());
            next++;
            fits &= value >= min && value <= max;
            return Math.clamp(value, min, max);
        } catch (NumberFormatException other) {
            fits = false;
            return min;
        }
    }

    @Override
    public int pick(int count, IntFunction<String> meaning) {
        return pick(
                count,
                meaning,
                text -> IntStream.range(0, count)
                        .filter(i -> meaning.apply(i).equals(text))
                        .findFirst()
                        .orElse(-1));
    }

    @Override
    public int pick(int count, IntFunction<String> meaning, ToIntFunction<String> index) {
        int found = next < draws.size() ? index.applyAsInt(peek()) : -1;
        if (found >= 0) {
            next++;
            return found;
        }
        fits &= count == 1;
        return 0;
    }

    @Override
    public boolean allows(String meaning) {
        boolean recorded = peek().equals(meaning);
        next += recorded ? 1 : 0;
        return recorded;
    }

    @Override
    public boolean passesTime() {
        return allows(SLEEP);
    }

    @Override
    public boolean pauses() {
        return allows(PAUSE);
    }

    private String peek() {
        return next < draws.size() ? draws.get(next) : "";
    }
}
