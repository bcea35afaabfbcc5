package org.synclab.engine;

import java.util.List;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.engine.internal.Deadlock;
import org.synclab.engine.internal.Lasso;
import org.synclab.engine.internal.Recording;
import org.synclab.engine.internal.Script;
import org.synclab.trace.Choice;
import org.synclab.trace.Ending;
import org.synclab.trace.Origin;
import org.synclab.trace.Outcome;
import org.synclab.trace.Steps;
import org.synclab.trace.Trace;

/** Drives a world by choices that were made elsewhere: in a file, by a search, by a user or in a live run. */
public final class Replay {
    private final Script script;
    private final Recording recording;
    private long time;

    /** A replay before its start, whose choices must fit exactly. */
    public Replay(Model model, Origin origin) {
        this(model, origin, Agenda.NONE);
    }

    /** The same, with an agenda that learns which steps are due. */
    public Replay(Model model, Origin origin, Agenda agenda) {
        this(model, origin, agenda, new Script(false));
    }

    /** The same, with dice for the random values beyond those that a choice has. */
    public Replay(Model model, Origin origin, Agenda agenda, Dice dice) {
        this(model, origin, agenda, new Script(false, dice));
    }

    private Replay(Model model, Origin origin, Agenda agenda, Script script) {
        this.script = script;
        recording = new Recording(model, origin, script, agenda);
    }

    /**
     * What replaying a trace gave.
     *
     * @param run the steps that fitted
     * @param divergence why the rest did not, or null if all did
     */
    public record Result(Run run, @Nullable String divergence) {}

    /**
     * Takes all choices of a trace again. Starvation is reported only if the cycle still shows it.
     *
     * @param loosely whether the model is of another scenario than the trace's
     */
    public static Result of(Trace trace, Model model, Origin origin, boolean loosely, Watcher watcher) {
        Replay replay = new Replay(model, origin, Agenda.NONE, new Script(loosely));
        Steps steps = trace.steps();
        for (int step = 0; step < steps.size(); step++) {
            if (watcher.isCancelled()) {
                return new Result(replay.result("it was stopped after " + step + " steps"), null);
            }
            if (step > 0 && !replay.world().violations().isEmpty()) {
                return new Result(replay.result(""), loosely ? null : "step " + step + " comes after a violation");
            }
            if (!replay.take(steps.get(step), steps.time(step))) {
                String divergence = "step " + step + " (" + steps.get(step) + ") is not possible here";
                return new Result(replay.result(divergence), divergence);
            }
        }
        Ending recorded = trace.ending();
        boolean sameReason = !loosely && recorded.outcome() == Outcome.LIMIT && recorded.cycle() == null;
        Run run = sameReason
                ? replay.result(recorded.reason()).cutOff(recorded.cutoff())
                : replay.result("the recorded choices are used up");
        if (recorded.cycle() instanceof Ending.Cycle cycle
                && run.trace().ending().outcome() == Outcome.LIMIT
                && Lasso.confirms(model, run.trace().steps(), cycle)) {
            Ending starving = run.trace().ending().explained(recorded.sentences(), cycle);
            run = new Run(run.trace().endingIn(starving), run.world());
        }
        return new Result(recorded.outcome() == Outcome.DEADLOCK ? Deadlock.confirmed(model, run, watcher) : run, null);
    }

    /** The run of choices that an engine driver made, with the steps' numbers as times. */
    public static Result of(List<Choice> choices, Model model, Origin origin, String reasonIfOpen) {
        Replay replay = new Replay(model, origin);
        for (Choice choice : choices) {
            if (!replay.take(choice, replay.recording.steps())) {
                return new Result(replay.result(reasonIfOpen), "the step " + choice + " is not possible here");
            }
        }
        return new Result(replay.result(reasonIfOpen), null);
    }

    /** The run with the ending of a livelock, if it has stopped in one. That takes a search from its last state. */
    public static Run orLivelock(Model model, Run run) {
        return Deadlock.confirmed(model, run, Watcher.NONE);
    }

    /**
     * Takes a choice; the first has the verb {@link Choice#START}. Time never runs backwards.
     *
     * @return false if no such step is possible, which changes nothing, or if its draws did not fit, which spoils the run
     */
    public boolean take(Choice choice, long at) {
        if (recording.steps() == 0) {
            return script.play(choice.draws(), recording::start) && choice.isStart();
        }
        Step step = hasEnded() ? null : script.find(world(), choice);
        if (step == null) {
            return false;
        }
        time = Math.max(time, at);
        return script.play(choice.draws(), () -> recording.take(step, time));
    }

    /** The world as it is now. Only look at it. */
    public World world() {
        return recording.world();
    }

    /** How many steps were taken after the start. */
    public int steps() {
        return recording.steps() - 1;
    }

    /** Whether the run has failed, or has nothing left to do. */
    public boolean hasEnded() {
        return recording.hasEnded();
    }

    /** The run so far, after which it may go on. If it has not ended, its ending has that reason. */
    public Run result(String reasonIfOpen) {
        if (recording.steps() == 0) {
            script.play(List.of(), recording::start);
        }
        return recording.result(reasonIfOpen);
    }
}
