package org.synclab.engine.internal.check;

import java.util.List;
import java.util.Map;
import org.synclab.engine.Agenda;
import org.synclab.engine.Model;
import org.synclab.engine.UncheckableException;
import org.synclab.engine.check.Findings;
import org.synclab.engine.check.Query;
import org.synclab.engine.check.Stop;
import org.synclab.engine.internal.Lasso;
import org.synclab.trace.Choice;
import org.synclab.trace.Ending;

/**
 * The gate through which all that a search or a hunt has found must pass. A finding counts only once its run has shown it on
 * the real objects, and one that is not known to be shortest is shrunk.
 */
record Counterexamples(Model model, Query query, Cutoff limits) {
    /**
     * Admits a search's findings. If it was reduced, one that does not happen again leaves the verdicts open.
     *
     * @throws UncheckableException if a plain search found such a one
     */
    Draft admit(Findings searched) {
        Draft draft = new Draft(query, searched);
        boolean reduced = !searched.reductions().isEmpty();
        boolean anyUnreal = draft.runs.entrySet().removeIf(found -> !happens(found.getKey(), found.getValue()))
                | draft.cycles.entrySet().removeIf(found -> !letsDown(found.getKey(), found.getValue()))
                | draft.starving.removeIf(starving -> !goesOnAfter(starving.run()) || reduced && !repeats(starving));
        if (anyUnreal && !reduced) {
            throw UncheckableException.irreproducible();
        }
        if (anyUnreal) {
            draft.leaveOpen(Stop.UNCONFIRMED);
        }
        if (reduced) {
            draft.shrunk = !draft.runs.isEmpty();
            draft.runs.replaceAll(this::shrunk);
        }
        return draft;
    }

    /** Adds what a hunt has caught and the search has not. */
    void add(Hunt hunt, Draft draft) {
        draft.huntedSteps = hunt.steps;
        for (Map.Entry<Target, List<Choice>> caught : hunt.caught.entrySet()) {
            if (!draft.runs.containsKey(caught.getKey())) {
                draft.runs.put(caught.getKey(), shrunk(caught.getKey(), caught.getValue()));
                draft.shrunk = true;
            }
        }
    }

    /** Whether that response is owed where the run ends, or else all round a cycle that moves none of the figures which it may read. */
    boolean letsDown(int response, Findings.Letdown letdown) {
        if (letdown.ends()) {
            return happens(new Target.Unanswered(response), letdown.run());
        }
        Outing run = new Outing(model, query, Agenda.NONE, false);
        if (!run.follow(letdown.run().subList(0, letdown.cycleStart())) || !run.owes(response)) {
            return false;
        }
        List<Long> figures = query.counted().stream().map(run::figure).toList();
        return letdown.run().stream()
                        .skip(letdown.cycleStart())
                        .allMatch(choice -> run.follow(List.of(choice)) && run.owes(response))
                && !run.hasEnded()
                && figures.equals(query.counted().stream().map(run::figure).toList());
    }

    private List<Choice> shrunk(Target target, List<Choice> run) {
        List<Choice> shrunk = new Shrinker(model, query, limits, target, run).shrink();
        if (!happens(target, shrunk)) {
            throw UncheckableException.irreproducible();
        }
        return shrunk;
    }

    private boolean happens(Target target, List<Choice> choices) {
        Outing run = new Outing(model, query, Agenda.NONE, false);
        return run.follow(choices)
                && (target.isMet(run) || !run.hasEnded() && model.maySpin() && target.isMetInTrap(run));
    }

    private boolean goesOnAfter(List<Choice> choices) {
        Outing run = new Outing(model, query, Agenda.NONE, false);
        return run.follow(choices) && !run.hasEnded();
    }

    /** A cycle among states that stand for others need not be one itself. */
    private boolean repeats(Findings.Starving starving) {
        return Lasso.confirms(
                model,
                starving.run(),
                new Ending.Cycle(starving.cycleStart(), starving.party().name()));
    }
}
