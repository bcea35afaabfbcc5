package org.synclab.lab.internal;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.synclab.engine.UncheckableException;
import org.synclab.engine.Watcher;
import org.synclab.engine.check.Answer;
import org.synclab.engine.check.Checker;
import org.synclab.engine.check.Findings;
import org.synclab.engine.check.Query;
import org.synclab.engine.check.Stop;
import org.synclab.lab.Goal;
import org.synclab.lab.Judgement;
import org.synclab.language.value.EvaluationException;
import org.synclab.trace.Trace;

/** An {@code expect check} line, compiled for its params. */
final class CheckTrial {
    /** A first, small search settles what only needs something to be found, even if the states are endless. */
    private static final int STATES_AT_FIRST = 100_000;

    final Goal goal;

    private final Loaded loaded;
    private final CheckScope scope;
    private final Condition<CheckScope.Facts> condition;

    CheckTrial(Goal goal, Loaded loaded) {
        this.goal = goal;
        this.loaded = loaded;
        scope = new CheckScope(loaded);
        condition = new Condition<>(goal.syntax().getCondition(), loaded.params(), scope);
    }

    /** Trials with equal keys have the same states, and so can share a search. */
    Object key() {
        return List.of(
                loaded.params().constants(),
                scope.counted,
                scope.responses.isEmpty(),
                scope.bounded.stream()
                        .filter(loaded.model().costlyFigures()::contains)
                        .collect(Collectors.toSet()));
    }

    /** Judges trials with equal keys, searching no further than their conditions need. */
    static List<Judgement> judge(List<CheckTrial> trials, Watcher watcher) {
        int limit = trials.getFirst().loaded.maxStates();
        Map<CheckTrial, Judgement> verdicts = new LinkedHashMap<>();
        try {
            List<CheckTrial> open = trials;
            int maxStates = Math.min(limit, STATES_AT_FIRST);
            boolean keepGoing = false;
            while (!open.isEmpty()) {
                Stop stop = search(open, maxStates, keepGoing, verdicts, watcher);
                boolean mayGrow = stop == Stop.STATE_LIMIT && maxStates < limit;
                maxStates = mayGrow ? limit : maxStates;
                keepGoing |= stop == Stop.FOUND;
                open = mayGrow || stop == Stop.FOUND ? open(verdicts) : List.of();
            }
            return List.copyOf(verdicts.values());
        } catch (UncheckableException | EvaluationException problem) {
            // An error inside one trial's possible(…) must not fail the others.
            return trials.size() > 1
                    ? trials.stream()
                            .flatMap(trial -> judge(List.of(trial), watcher).stream())
                            .toList()
                    : List.of(new Judgement(
                            trials.getFirst().goal, Answer.NO, String.valueOf(problem.getMessage()), Optional.empty()));
        }
    }

    private static List<CheckTrial> open(Map<CheckTrial, Judgement> verdicts) {
        return verdicts.entrySet().stream()
                .filter(entry -> entry.getValue().answer() == Answer.OPEN)
                .map(Map.Entry::getKey)
                .toList();
    }

    private static Stop search(
            List<CheckTrial> trials,
            int maxStates,
            boolean keepGoing,
            Map<CheckTrial, Judgement> verdicts,
            Watcher watcher) {
        CheckTrial first = trials.getFirst();
        Query query = Query.builder()
                .keepGoing(keepGoing)
                .starvation(
                        trials.stream().anyMatch(trial -> trial.scope.starvation || !trial.scope.responses.isEmpty()))
                .figures(trials.stream()
                        .flatMap(trial -> trial.scope.bounded.stream())
                        .distinct()
                        .toList())
                .witnesses(true)
                .probes(trials.stream()
                        .flatMap(trial -> trial.scope.probes.stream())
                        .toList())
                .responses(trials.stream()
                        .flatMap(trial -> trial.scope.responses.stream())
                        .toList())
                .counted(List.copyOf(first.scope.counted))
                .maxStates(maxStates)
                // A line that passes shows no run.
                .suffices(found -> judged(trials, found).values().stream().allMatch(Judgement::passed))
                .build();
        Findings findings = Checker.checkAndSample(first.loaded.model(), query, first.loaded.seed(), watcher);
        verdicts.putAll(judged(trials, findings));
        return findings.stop();
    }

    private static Map<CheckTrial, Judgement> judged(List<CheckTrial> trials, Findings findings) {
        Map<CheckTrial, Judgement> verdicts = new LinkedHashMap<>();
        int firstProbe = 0;
        int firstResponse = 0;
        for (CheckTrial trial : trials) {
            verdicts.put(
                    trial,
                    trial.judge(new CheckScope.Facts(findings, new Evidence(trial.loaded), firstProbe, firstResponse)));
            firstProbe += trial.scope.probes.size();
            firstResponse += trial.scope.responses.size();
        }
        return verdicts;
    }

    private Judgement judge(CheckScope.Facts facts) {
        Condition.Result result = condition.test(facts);
        return result.answer() == Answer.NO && facts.shown instanceof Trace witness
                ? Judge.failure(goal, "", result, witness)
                : new Judgement(
                        goal,
                        result.answer(),
                        result.reason(),
                        Optional.empty(),
                        result.answer() == Answer.OPEN && facts.findings.stop() == Stop.MEMORY,
                        result.answer() == Answer.YES && scope.starvation
                                ? facts.evidence.caveat(facts.findings).orElse("")
                                : "",
                        facts.findings.states());
    }
}
