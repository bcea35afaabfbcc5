package org.synclab.engine.internal;

import java.util.ArrayList;
import java.util.List;
import org.synclab.engine.Model;
import org.synclab.engine.Run;
import org.synclab.engine.UncheckableException;
import org.synclab.engine.Watcher;
import org.synclab.engine.World;
import org.synclab.engine.check.Checker;
import org.synclab.engine.check.Query;
import org.synclab.trace.Choice;
import org.synclab.trace.Ending;
import org.synclab.trace.Outcome;
import org.synclab.trace.Sentence;
import org.synclab.trace.Trace;

/** The ending of a run in which nobody gets any further. */
public final class Deadlock {
    private static final int MAX_LISTED = 20;
    private static final int MAX_STATES = 20_000_000;

    private Deadlock() {}

    /** The ending, turned into the world's deadlock, or into its livelock if it can still move. */
    static Ending of(World world, Ending open) {
        List<Sentence> blocked = world.blocked();
        List<Sentence> sentences = new ArrayList<>();
        sentences.add((blocked.size() == 1 ? blocked.getFirst() : Sentence.of(blocked.size() + " still wait"))
                .between(
                        world.isOver() ? "nothing can move, and " : "it is a livelock: nobody gets any further, and ",
                        ""));
        sentences.addAll(blocked.size() == 1 ? List.of() : blocked.subList(0, Math.min(blocked.size(), MAX_LISTED)));
        if (blocked.size() > MAX_LISTED) {
            sentences.add(Sentence.of("and " + (blocked.size() - MAX_LISTED) + " more"));
        }
        sentences.addAll(world.circumstances());
        return new Ending(Outcome.DEADLOCK, "", List.of(), open.violated(), open.figures(), open.space(), null)
                .explained(sentences, null);
    }

    /** The run as a livelock, if it could go on and a search from its last state shows that this state lies in one. */
    public static Run confirmed(Model model, Run run, Watcher watcher) {
        Trace trace = run.trace();
        if (trace.ending().outcome() != Outcome.LIMIT || !model.maySpin()) {
            return run;
        }
        List<Choice> choices = List.copyOf(trace.steps());
        Query query = Query.builder()
                .prefix(choices)
                .keepGoing(true)
                .plain(true)
                .maxStates(MAX_STATES)
                .threads(1)
                .build();
        try {
            return choices.equals(Checker.check(model, query, watcher.quiet()).deadlock())
                    ? new Run(trace.endingIn(of(run.world(), trace.ending())), run.world())
                    : run;
        } catch (UncheckableException noMachine) {
            return run;
        }
    }
}
