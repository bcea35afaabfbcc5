package org.synclab.engine.internal;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.synclab.engine.Agenda;
import org.synclab.engine.Chooser;
import org.synclab.engine.Driver;
import org.synclab.engine.Journal;
import org.synclab.engine.Model;
import org.synclab.engine.Run;
import org.synclab.engine.Step;
import org.synclab.engine.Violation;
import org.synclab.engine.World;
import org.synclab.trace.Choice;
import org.synclab.trace.Ending;
import org.synclab.trace.Event;
import org.synclab.trace.EventKind;
import org.synclab.trace.Origin;
import org.synclab.trace.Outcome;
import org.synclab.trace.Sentence;
import org.synclab.trace.TraceBuilder;

/** A world whose steps and events go into a trace. */
public final class Recording implements Journal {

    private final TraceBuilder trace;
    private final Map<String, long[]> figures = new LinkedHashMap<>();
    private final World world;

    private List<Violation> violations = List.of();
    private boolean violationShown;

    /** A world of the model before its start. */
    public Recording(Model model, Origin origin, Chooser chooser, Agenda agenda) {
        trace = new TraceBuilder(origin);

        model.figures().forEach(figure -> figures.put(figure, new long[1]));
        world = model.newWorld(new Driver(new NotingChooser(chooser, trace::draw), agenda, this));
    }

    /** The world. */
    public World world() {
        return world;
    }

    /** Takes step 0. */
    public void start() {
        trace.step(0, Choice.START, "", "", "", 0);
        world.start();
        judge();
    }

    /** Takes a step at that time. */
    public void take(Step step, long time) {
        trace.step(time, step.verb(), step.actor(), step.peer(), step.subject(), step.rank());
        world.apply(step);
        judge();
    }

    /** Whether it has failed, or has nothing left to do. */
    public boolean hasEnded() {
        return !violations.isEmpty() || world.isOver();
    }

    /** How many steps were taken, the start included. */
    public int steps() {
        return trace.stepCount();
    }

    /** How many events there are. */
    public int events() {
        return trace.eventCount();
    }

    /** The run so far. If it could go on, the reason says why it does not. */
    public Run result(String reasonIfOpen) {
        Outcome outcome = Outcome.LIMIT;
        List<Sentence> sentences = List.of(Sentence.of(reasonIfOpen));
        if (!violations.isEmpty()) {
            outcome = Outcome.VIOLATION;
            sentences = violations.stream().map(Violation::sentence).toList();
        } else if (world.isOver()) {
            outcome = Outcome.FINISHED;
            sentences = List.of(Sentence.of("nothing is left to do"));
        }
        Map<String, Long> counts = new LinkedHashMap<>();
        figures.forEach((figure, count) -> counts.put(figure, count[0]));
        List<String> violated = violations.stream().map(Violation::name).toList();
        Ending ending =
                new Ending(outcome, "", List.of(), violated, counts, world.space(), null).explained(sentences, null);
        boolean deadlocks = violations.isEmpty() && (world.isOver() ? world.isAnyoneBlocked() : world.isStuck());
        return new Run(trace.build(deadlocks ? Deadlock.of(world, ending) : ending), world);
    }

    @Override
    public boolean isRecording() {
        return true;
    }

    @Override
    public int lifeline(String name) {
        return trace.lifeline(name);
    }

    @Override
    public int event(EventKind kind, int lifeline, int peer, int cause, int line, String name, Object text) {
        violationShown |= kind == EventKind.VIOLATION;
        return trace.event(kind, lifeline, peer, cause, line, name, text);
    }

    @Override
    public void locate(int lifeline, int line) {
        trace.locate(lifeline, line);
    }

    @Override
    public void count(String figure) {
        figures.computeIfAbsent(figure, first -> new long[1])[0]++;
    }

    private void judge() {
        violations = world.violations();
        if (!violations.isEmpty() && !violationShown) {
            violations.forEach(
                    broken -> event(EventKind.VIOLATION, 0, Event.NONE, Event.NONE, 0, broken.name(), broken.reason()));
        }
    }
}
