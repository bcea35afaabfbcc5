package org.synclab.engine;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import org.synclab.engine.internal.NotingChooser;
import org.synclab.engine.internal.Odometer;
import org.synclab.engine.internal.Script;
import org.synclab.engine.internal.Switch;
import org.synclab.trace.Choice;
import org.synclab.trace.Origin;
import org.synclab.trace.Trace;

/** Lets a user be the scheduler. It is for one thread at a time. */
public final class Stepper {
    /** How many ways of taking one step are listed. */
    public static final int MAX_VARIANTS = 20;

    /** How many moves are listed. */
    public static final int MAX_MOVES = 1_000;

    /** Trying a step out costs as much as the state is large, so only this many ints of state are spent on it. */
    private static final int TRIAL_BUDGET = 500_000;

    private static final String OPEN = "it was stepped by hand, and can go on";

    private final Model model;
    private final Origin origin;
    private final Dice dice;
    private final List<Choice> taken = new ArrayList<>();
    private final Script script = new Script(false);
    private final Switch scoutChooser = new Switch(script);
    private Replay replay;

    /** Follows the run without recording, so that it can try steps and come back. */
    private World scout;

    /**
     * One way to go on.
     *
     * @param choice the step with its draws
     * @param description the same in a user's words
     */
    public record Move(Choice choice, String description) {}

    /**
     * Begins after the given choices of a trace, or just after a random start if there are none.
     *
     * @throws IllegalArgumentException if they do not fit the model
     */
    public Stepper(Model model, Origin origin, List<Choice> prefix) {
        this.model = model;
        this.origin = origin;
        dice = new Dice(origin.seed());
        replay = new Replay(model, origin);
        scout = newScout();
        if (prefix.isEmpty()) {
            record(Choice.start(drawn(scout::start)));
        }
        prefix.forEach(this::take);
    }

    /** The moves that are possible now; none once the run has ended. In a very large state, the later ones lack their draws. */
    public List<Move> moves() {
        if (replay.hasEnded()) {
            return List.of();
        }
        List<Move> moves = new ArrayList<>();
        IntArrayList here = new IntArrayList();
        scout.save(here);
        scout.restore(here.elements(), here.size());
        Odometer odometer = new Odometer();
        List<String> draws = new ArrayList<>();
        scoutChooser.use(new NotingChooser(odometer, draws::add));
        for (Step step : scout.enabled()) {
            if (moves.size() == MAX_MOVES) {
                break;
            }
            Choice choice = step.choice(List.of());
            String words = step.describe();
            if (moves.size() > TRIAL_BUDGET / here.size()) {
                moves.add(new Move(choice, words));
                continue;
            }
            int limit = Math.min(moves.size() + MAX_VARIANTS, MAX_MOVES);
            odometer.reset();
            for (boolean more = true; more && moves.size() < limit; more = odometer.turn()) {
                draws.clear();
                scout.apply(step);
                scout.restore(here.elements(), here.size());
                moves.add(new Move(
                        choice.withDraws(draws), draws.isEmpty() ? words : words + ": " + String.join(", ", draws)));
            }
        }
        scoutChooser.use(script);
        return moves;
    }

    /** Takes one of the {@link #moves}. If it lacks its draws, they are made at random. */
    public void take(Move move) {
        if (move.choice().draws().isEmpty() && !hasEnded() && script.find(scout, move.choice()) instanceof Step step) {
            takeDrawing(step);
        } else {
            take(move.choice());
        }
    }

    /** Takes up to that many steps at random, and returns how many it took. */
    public int takeAtRandom(int steps, Watcher watcher) {
        int count = 0;
        while (count < steps && !replay.hasEnded() && !watcher.isCancelled()) {
            List<Step> enabled = scout.enabled();
            takeDrawing(enabled.get((int) dice.draw(0, enabled.size() - 1)));
            count++;
        }
        return count;
    }

    /** Whether there is a step to undo. */
    public boolean canGoBack() {
        return taken.size() > 1;
    }

    /** Undoes the last step, if there is one. */
    public void back() {
        goBackTo(Math.max(0, taken.size() - 2));
    }

    /** Undoes every step after that one; 0 is the start. */
    public void goBackTo(int step) {
        List<Choice> kept = List.copyOf(taken.subList(0, Math.min(step + 1, taken.size())));
        taken.clear();
        replay = new Replay(model, origin);
        scout = newScout();
        kept.forEach(this::take);
    }

    /** The choices so far, from which a check can go on. */
    public List<Choice> choices() {
        return List.copyOf(taken);
    }

    /** Whether the run has failed, or has nothing left to do. */
    public boolean hasEnded() {
        return replay.hasEnded();
    }

    /** The run so far. */
    public Trace trace() {
        return replay.result(OPEN).trace();
    }

    private void take(Choice choice) {
        record(choice);
        script.take(scout, choice);
    }

    private void takeDrawing(Step step) {
        Choice choice = step.choice(List.of());
        record(choice.withDraws(drawn(() -> scout.apply(step))));
    }

    private void record(Choice choice) {
        if (!replay.take(choice, taken.size())) {
            throw new IllegalArgumentException("step " + taken.size() + " (" + choice + ") is not possible here");
        }
        taken.add(choice);
    }

    /** Runs a step of the scout with random draws but, as in a check, without pauses. */
    private List<String> drawn(Runnable step) {
        List<String> draws = new ArrayList<>();
        scoutChooser.use(new NotingChooser(new Timeless(dice), draws::add));
        step.run();
        scoutChooser.use(script);
        return draws;
    }

    private World newScout() {
        return model.newWorld(new Driver(scoutChooser, Agenda.NONE, Journal.NONE));
    }

    private record Timeless(Dice dice) implements Chooser {
        @Override
        public long draw(long min, long max) {
            return dice.draw(min, max);
        }

        @Override
        public int pick(int count, IntFunction<String> meaning) {
            return dice.pick(count, meaning);
        }

        @Override
        public boolean allows(String meaning) {
            return false;
        }

        @Override
        public boolean passesTime() {
            return false;
        }
    }
}
