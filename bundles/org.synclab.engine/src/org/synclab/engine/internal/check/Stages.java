package org.synclab.engine.internal.check;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.synclab.engine.Model;
import org.synclab.engine.Reduction;
import org.synclab.engine.Watcher;
import org.synclab.engine.check.Findings;
import org.synclab.engine.check.Query;
import org.synclab.engine.check.Stop;
import org.synclab.trace.Choice;

/** The searches of one check: first with all reductions, and then without those that left something open. */
public final class Stages {
    private final Model model;
    private final Query query;
    private final Watcher watcher;
    private final Limits limits;

    /** A check that has not begun. */
    public Stages(Model model, Query query, Watcher watcher) {
        this.model = model;
        this.query = query;
        this.watcher = watcher;
        limits = new Limits(query, watcher);
    }

    /** Runs it. */
    public Findings run() {
        return search(query.plain() ? List.of() : model.reductions(query));
    }

    /** Runs it and, if it has seen every state from the start on, some simulations. */
    public Findings runAndSample(long seed) {
        Findings findings = run();
        return findings.isComplete() && query.prefix().isEmpty()
                ? new Samples(model, query, limits, findings).take(seed)
                : findings;
    }

    private Findings search(List<Reduction> reductions) {
        Check check = new Check(model, query, reductions, limits, watcher);
        Findings found = check.run();
        if (reductions.isEmpty()) {
            return found;
        }
        if (found.stop() == Stop.BRANCHING) {
            // Steps that are taken at once multiply their draws.
            return search(List.of());
        }
        if (found.isComplete() && !check.blurred.isEmpty()) {
            Findings finer = search(reductions.stream()
                    .filter(reduction -> Collections.disjoint(reduction.blurs(), check.blurred))
                    .toList());
            return finer.isComplete() ? finer : joined(found, finer, finer.stop());
        }
        return hasRuns(found) || !check.blurred.isEmpty() ? afterQuickLook(found) : found;
    }

    /** The plain search has the shortest runs, and may show a cycle in a part of the states. */
    private Findings afterQuickLook(Findings found) {
        if (query.quickStates() == 0 || limits.isOut()) {
            return found;
        }
        Query quick = query.toBuilder()
                .maxStates(Math.min(query.maxStates(), query.quickStates()))
                .build();
        Findings plain = new Check(model, quick, List.of(), limits, watcher).run();
        return plain.stop().isLimit() ? joined(found, plain, found.stop()) : plain;
    }

    private static boolean hasRuns(Findings found) {
        return !found.violations().isEmpty()
                || found.deadlock() != null
                || found.probed().stream().anyMatch(Optional::isPresent);
    }

    /** What a search found, with the runs of a finer one that was cut short. */
    private static Findings joined(Findings coarse, Findings fine, Stop stop) {
        Map<String, List<Choice>> violations = new LinkedHashMap<>(fine.violations());
        coarse.violations().forEach(violations::putIfAbsent);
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
                fine.bounds().isEmpty() ? coarse.bounds() : fine.bounds(),
                IntStream.range(0, coarse.probed().size())
                        .mapToObj(probe -> fine.probed()
                                .get(probe)
                                .or(() -> coarse.probed().get(probe)))
                        .toList(),
                coarse.anyEnd() || fine.anyEnd(),
                coarse.chatter() || fine.chatter(),
                coarse.tellingSeed(),
                stop.isLimit() && coarse.growing().isEmpty() && !coarse.isComplete()
                        ? fine.growing()
                        : coarse.growing());
    }
}
