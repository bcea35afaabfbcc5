package org.synclab.engine.internal.check;

import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.synclab.engine.Model;
import org.synclab.engine.Reduction;
import org.synclab.engine.Watcher;
import org.synclab.engine.check.Checker;
import org.synclab.engine.check.Findings;
import org.synclab.engine.check.Query;
import org.synclab.engine.check.Stop;
import org.synclab.trace.Choice;

/** The searches of one check: first with all reductions, and then without those that left something open. */
public final class Stages {
    private final Model model;
    private final Query query;
    private final Watcher watcher;
    private final Cutoff limits;
    private final Counterexamples gate;

    /** A check that has not begun. */
    public Stages(Model model, Query query, Watcher watcher) {
        this.model = model;
        this.query = query;
        this.watcher = watcher;
        limits = new Cutoff(query, watcher);
        gate = new Counterexamples(model, query, limits);
    }

    /** Runs it. */
    public Findings run() {
        return gate.admit(search()).toFindings();
    }

    /** Runs it beside a hunt and, if it has seen every state from the start on, some simulations. */
    public Findings runAndSample(long seed) {
        Hunt hunt = new Hunt(model, query, limits, seed);
        if (!query.plain()) {
            limits.raceWith(hunt::keepUpWith);
        }
        Findings searched = search();
        if (searched.stop() == Stop.MEMORY) {
            // Only now that the states are gone is there room for it.
            limits.isOvertakenAtLast(searched.states());
        }
        Draft draft = gate.admit(searched);
        gate.add(hunt, draft);
        if (draft.stop() == Stop.EXHAUSTED && query.prefix().isEmpty()) {
            new Samples(model, query, limits, draft).take(seed, searched.states());
        }
        return draft.toFindings();
    }

    /** Runs only a share of a hunt. */
    public Findings hunt(long seed, Checker.Share share) {
        Hunt hunt = new Hunt(model, query, limits, seed);
        boolean refuted = hunt.alone(share.steps(), share.part() - 1, share.parts(), watcher);
        Stop stop = refuted && !query.keepGoing()
                ? Stop.FOUND
                : limits.reached() instanceof Stop limit ? limit : Stop.HUNTED;
        Draft draft = new Draft(query, Findings.none(stop));
        gate.add(hunt, draft);
        return draft.toFindings();
    }

    private Findings search() {
        return search(query.plain() ? List.of() : model.reductions(query));
    }

    private Findings search(List<Reduction> reductions) {
        Check check = new Check(model, query, reductions, limits, watcher);
        Findings found;
        try {
            found = check.run();
        } catch (Reduction.Misfit misfit) {
            return search(refined(reductions, Set.of(Reduction.Blur.REALITY)));
        }
        if (found.reductions().isEmpty() && check.blurred.isEmpty()) {
            return found;
        }
        if (found.stop() == Stop.BRANCHING) {
            // Steps that are taken at once multiply their draws.
            return search(List.of());
        }
        if (found.isComplete() && !check.blurred.isEmpty()) {
            Findings finer = search(refined(reductions, check.blurred));
            return finer.isComplete() ? finer : joined(found, finer, finer.stop());
        }
        if (check.abstracts && found.stop() != Stop.FOUND) {
            // It has left no run out, and the plain search would not end.
            return found;
        }
        return hasRuns(found) || found.stop() == Stop.STATE_LIMIT ? afterQuickLook(found) : found;
    }

    private static List<Reduction> refined(List<Reduction> reductions, Set<Reduction.Blur> blurred) {
        return reductions.stream()
                .flatMap(reduction -> Collections.disjoint(reduction.blurs(), blurred)
                        ? Stream.of(reduction)
                        : Optional.ofNullable(reduction.finer()).stream())
                .toList();
    }

    /** The plain search has the shortest runs and the real names, and may show a cycle in a part of the states. */
    private Findings afterQuickLook(Findings found) {
        if (query.quickStates() == 0 || limits.isOut() || query.suffices().test(found)) {
            return found;
        }
        limits.raceWith(states -> false);
        Query quick = query.toBuilder()
                .maxStates(Math.min(query.maxStates(), query.quickStates()))
                .build();
        Findings plain = new Check(model, quick, List.of(), limits, watcher).run();
        return plain.stop().isLimit() ? joined(found, plain, found.stop()) : plain;
    }

    private static boolean hasRuns(Findings found) {
        return !found.violations().isEmpty()
                || found.deadlock() != null
                || !found.letdowns().isEmpty()
                || found.probed().stream().anyMatch(Optional::isPresent);
    }

    /** What a search found, with the runs of a finer one that was cut short. */
    private static Findings joined(Findings coarse, Findings fine, Stop stop) {
        Map<String, List<Choice>> violations = new LinkedHashMap<>(fine.violations());
        coarse.violations().forEach(violations::putIfAbsent);
        Map<Integer, Findings.Letdown> letdowns = new HashMap<>(coarse.letdowns());
        letdowns.putAll(fine.letdowns());
        Findings ends = fine.explored() ? fine : coarse;
        return new Findings(
                stop,
                ends.explored(),
                ends.states(),
                ends.transitions(),
                Stream.concat(coarse.reductions().stream(), fine.reductions().stream())
                        .distinct()
                        .toList(),
                violations,
                fine.deadlock() != null ? fine.deadlock() : coarse.deadlock(),
                fine.starving().size() >= coarse.starving().size() ? fine.starving() : coarse.starving(),
                coarse.starvationDecided(),
                letdowns,
                fine.bounds().isEmpty() ? coarse.bounds() : fine.bounds(),
                IntStream.range(0, coarse.probed().size())
                        .mapToObj(probe -> fine.probed()
                                .get(probe)
                                .or(() -> coarse.probed().get(probe)))
                        .toList(),
                coarse.anyEnd() || fine.anyEnd(),
                coarse.chatter() || fine.chatter(),
                coarse.tellingSeed(),
                0,
                false,
                stop.isLimit() && !ends.explored() && !fine.growing().isEmpty() ? fine.growing() : coarse.growing());
    }
}
