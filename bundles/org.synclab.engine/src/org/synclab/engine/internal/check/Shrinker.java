package org.synclab.engine.internal.check;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.engine.Agenda;
import org.synclab.engine.Model;
import org.synclab.engine.Step;
import org.synclab.engine.check.Query;
import org.synclab.engine.internal.Script;
import org.synclab.trace.Choice;

/**
 * Makes a run easier to read: shorter, and then with fewer changes of actor. Each idea for that is tried on the real objects,
 * with only such steps as a search would take, and is kept if the run still meets its target.
 */
final class Shrinker {
    /** How many steps all tries together may take. */
    private static final int STEPS = 400_000;

    private final Model model;
    private final Query query;
    private final Cutoff limits;
    private final Target target;
    /** The start, and the steps that were given. */
    private final List<Choice> opening;

    private final Script loose = new Script(true);
    private List<Choice> best;
    private long stepsLeft;

    Shrinker(Model model, Query query, Cutoff limits, Target target, List<Choice> run) {
        this.model = model;
        this.query = query;
        this.limits = limits;
        this.target = target;
        int given = Math.max(1, query.prefix().size());
        opening = run.subList(0, given);
        best = run.subList(given, run.size());
    }

    List<Choice> shrink() {
        // Dropping gets only a part of the budget, so that even a very long run is grouped.
        stepsLeft = STEPS * 2 / 3;
        for (int before = Integer.MAX_VALUE; best.size() < before; ) {
            before = best.size();
            dropActors();
            dropStretches();
        }
        stepsLeft = Math.max(0, stepsLeft) + STEPS / 3;
        for (int before = Integer.MAX_VALUE; changes(best) < before; ) {
            before = changes(best);
            group();
        }
        List<Choice> run = new ArrayList<>(opening);
        run.addAll(best);
        return run;
    }

    private void dropActors() {
        for (String actor : best.stream().map(Choice::actor).distinct().toList()) {
            if (mayTry()) {
                attempt(
                        best.stream()
                                .filter(choice -> !choice.actor().equals(actor))
                                .toList(),
                        true);
            }
        }
    }

    private void dropStretches() {
        for (int length = Integer.highestOneBit(best.size()); length > 0; length /= 2) {
            for (int end = best.size(); end > 0 && mayTry(); end = Math.min(end - length, best.size())) {
                List<Choice> plan = new ArrayList<>(best);
                plan.subList(Math.max(0, end - length), end).clear();
                attempt(plan, true);
            }
        }
    }

    /** Joins each stretch of one actor's steps with that actor's next, by moving either. */
    private void group() {
        int from = 0;
        while (from < best.size() && mayTry()) {
            String actor = best.get(from).actor();
            int to = firstFrom(from, actor, false);
            int next = firstFrom(to, actor, true);
            int end = firstFrom(next, actor, false);
            if (next == end || !(attempt(swapped(to, next, end), false) || attempt(swapped(from, to, next), false))) {
                from = to;
            }
        }
    }

    /** The first step from there on that is, or is not, the actor's; or else the run's length. */
    private int firstFrom(int start, String actor, boolean own) {
        return IntStream.range(start, best.size())
                .filter(step -> best.get(step).actor().equals(actor) == own)
                .findFirst()
                .orElse(best.size());
    }

    /** The run with two neighbouring stretches changing places. */
    private List<Choice> swapped(int from, int middle, int to) {
        List<Choice> plan = new ArrayList<>(best);
        Collections.rotate(plan.subList(from, to), to - middle);
        return plan;
    }

    private boolean mayTry() {
        return stepsLeft > 0 && !limits.isOut();
    }

    /**
     * Follows a plan until the target is met, and keeps the run if it is the best so far.
     *
     * @param drops whether to pass over the steps that are no longer possible, and to do what is left if the run must end
     */
    private boolean attempt(List<Choice> plan, boolean drops) {
        Outing run = new Outing(model, query, Agenda.NONE, true);
        int longest = opening.size() + best.size();
        boolean fits = run.follow(opening);
        for (int i = 0; fits && i < plan.size() && !run.hasEnded() && !target.isMet(run); i++) {
            Choice planned = plan.get(i);
            if (likest(planned, enabled(run)) instanceof Step step) {
                loose.play(planned.draws(), () -> run.take(step, loose));
            } else {
                fits = drops;
            }
        }
        boolean met = fits && target.isMetAtLast(run);
        while (fits && !met && drops && target.needsEnd() && !run.hasEnded() && run.length() < longest) {
            Step step = enabled(run).getFirst();
            loose.play(List.of(), () -> run.take(step, loose));
            met = target.isMet(run);
        }
        stepsLeft -= opening.size() + plan.size() / 32;
        if (!met) {
            return false;
        }
        List<Choice> taken = run.choices.subList(opening.size(), run.length());
        boolean better = taken.size() < best.size() || changes(taken) < changes(best);
        best = better ? taken : best;
        return better;
    }

    private List<Step> enabled(Outing run) {
        List<Step> enabled = run.world.enabled();
        stepsLeft -= 1 + enabled.size() / 32;
        return enabled;
    }

    /** The step that was planned or, since dropping others changes the values that it carries, one of its type. */
    private static @Nullable Step likest(Choice planned, List<Step> enabled) {
        Step likest = null;
        int best = 0;
        for (Step step : enabled) {
            if (step.verb().equals(planned.verb())
                    && step.actor().equals(planned.actor())
                    && step.peer().equals(planned.peer())) {
                String subject = step.subject().toString();
                int likeness = subject.equals(planned.subject())
                        ? step.rank() == planned.rank() ? 3 : 2
                        : typeOf(subject).equals(typeOf(planned.subject())) ? 1 : 0;
                likest = likeness > best ? step : likest;
                best = Math.max(best, likeness);
            }
        }
        return likest;
    }

    private static String typeOf(String subject) {
        int open = subject.indexOf('(');
        return open < 0 ? subject : subject.substring(0, open);
    }

    /** How often another actor takes over. */
    private static int changes(List<Choice> run) {
        return (int) IntStream.range(1, run.size())
                .filter(step -> !run.get(step).actor().equals(run.get(step - 1).actor()))
                .count();
    }
}
