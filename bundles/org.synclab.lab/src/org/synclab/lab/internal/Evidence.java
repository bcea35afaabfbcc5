package org.synclab.lab.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.synclab.engine.Inspector;
import org.synclab.engine.Progress;
import org.synclab.engine.Replay;
import org.synclab.engine.Run;
import org.synclab.engine.UncheckableException;
import org.synclab.engine.check.Answer;
import org.synclab.engine.check.Findings;
import org.synclab.language.value.Values;
import org.synclab.trace.Choice;
import org.synclab.trace.Ending;
import org.synclab.trace.Place;
import org.synclab.trace.Sentence;
import org.synclab.trace.Trace;

/** Turns the runs that a check found into traces, by replaying them on the real objects. */
public record Evidence(Loaded loaded) {
    /** The trace of a run. */
    public Trace of(List<Choice> run) {
        return replay(run).trace();
    }

    /** A run, with its last state. */
    Run replay(List<Choice> run) {
        Replay.Result result = Replay.of(
                run,
                loaded.model(),
                loaded.origin().drivenBy("check", loaded.seed()),
                "the checker looked for this state");
        if (result.divergence() != null) {
            throw UncheckableException.irreproducible();
        }
        return result.run();
    }

    /** The trace of a run that must end in a violation or a deadlock. */
    public Trace ofFault(List<Choice> run) {
        Trace trace = Replay.orLivelock(loaded.model(), replay(run)).trace();
        if (!trace.ending().isFailure()) {
            throw UncheckableException.irreproducible();
        }
        return trace;
    }

    /** The trace of a prefix and one round of its cycle. If that plainly lies in a livelock, it ends as one. */
    public Trace ofStarving(Findings.Starving starving) {
        Trace trace = of(starving.run());
        if (trace.ending().isFailure()) {
            return trace;
        }
        String name = starving.party().name();
        String reason = name + " starves: steps " + starving.cycleStart() + " to "
                + (starving.run().size() - 1) + " can repeat for ever";
        Sentence detail = waitOf(starving)
                .between(name + " ", " all that time, although whoever can move all the time does move");
        return trace.endingIn(trace.ending()
                .explained(List.of(Sentence.of(reason), detail), new Ending.Cycle(starving.cycleStart(), name)));
    }

    /** The trace of a run that ends, or of a prefix and one round of its cycle. */
    Trace ofLetdown(Findings.Letdown letdown) {
        Trace trace = of(letdown.run());
        if (letdown.ends() || trace.ending().isFailure()) {
            return trace;
        }
        Sentence reason = Sentence.of(
                "steps " + letdown.cycleStart() + " to " + (letdown.run().size() - 1) + " can repeat for ever");
        Sentence fair = Sentence.of("whoever can move all the time does move");
        return trace.endingIn(
                trace.ending().explained(List.of(reason, fair), new Ending.Cycle(letdown.cycleStart(), "")));
    }

    /** What must be said beside a verdict that nobody starves. */
    public Optional<String> caveat(Findings findings) {
        return loaded.subject()
                .finiteOption()
                .filter(option -> findings.hasStarvation() == Answer.NO)
                .map(option ->
                        "With finitely many " + option + ", this does not decide fairness: whoever is passed over"
                                + " is served once the others are done. Check with " + option + " = \"forever\".");
    }

    /** The params and the model's own assumptions. */
    public List<String> assumptions() {
        List<String> assumptions = new ArrayList<>();
        loaded.params().values().forEach((name, value) -> assumptions.add(name + " = " + Values.literal(value)));
        assumptions.addAll(loaded.model().assumptions());
        return assumptions;
    }

    private Sentence waitOf(Findings.Starving starving) {
        if (starving.awaited() != Progress.SERVED) {
            return Sentence.of(
                    starving.awaited() == Progress.ENTERED
                            ? "has a section ahead but enters none"
                            : "stays in a loop that has a way out");
        }
        return new Inspector(loaded.model(), starving.run())
                .after(starving.run().size() - 1).stream()
                        .flatMap(scene -> scene.actors().stream())
                        .filter(actor -> actor.line() > 0
                                && actor.name().equals(starving.party().name()))
                        .map(actor -> new Sentence(
                                "waits" + (actor.detail().isEmpty() ? "" : " in " + actor.detail()) + " at line "
                                        + actor.line(),
                                new Place("", actor.line())))
                        .findFirst()
                        .orElse(Sentence.of("waits"));
    }
}
