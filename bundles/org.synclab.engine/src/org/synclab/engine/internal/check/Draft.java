package org.synclab.engine.internal.check;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.IntStream;
import org.synclab.engine.check.Findings;
import org.synclab.engine.check.Query;
import org.synclab.engine.check.Stop;
import org.synclab.trace.Choice;

/** A search's findings, open to what is learnt on the real objects. */
final class Draft {
    /** Every finding that a finite run shows. */
    final Map<Target, List<Choice>> runs = new LinkedHashMap<>();

    final List<Findings.Starving> starving;
    /** The runs that owe a response for ever, by its index. */
    final Map<Integer, Findings.Letdown> cycles = new HashMap<>();

    final Map<String, Findings.Bounds> bounds;
    OptionalLong tellingSeed;
    long huntedSteps;
    boolean shrunk;

    private final Query query;
    private final Findings searched;
    private Stop stop;
    private boolean doubted;

    Draft(Query query, Findings searched) {
        this.query = query;
        this.searched = searched;
        searched.violations().forEach((name, run) -> runs.put(new Target.Broken(name), run));
        if (searched.deadlock() instanceof List<Choice> run) {
            runs.put(new Target.Deadlock(), run);
        }
        IntStream.range(0, searched.probed().size())
                .forEach(i -> searched.probed().get(i).ifPresent(run -> runs.put(probed(i), run)));
        searched.letdowns().forEach((index, letdown) -> {
            if (letdown.ends()) {
                runs.put(new Target.Unanswered(index), letdown.run());
            } else {
                cycles.put(index, letdown);
            }
        });
        starving = new ArrayList<>(searched.starving());
        bounds = new LinkedHashMap<>(searched.bounds());
        tellingSeed = searched.tellingSeed();
        stop = searched.stop();
    }

    Stop stop() {
        return stop;
    }

    /** From now on, only what was found counts as decided. */
    void leaveOpen(Stop why) {
        stop = why;
        doubted = true;
        bounds.clear();
    }

    Findings toFindings() {
        Map<String, List<Choice>> violations = new LinkedHashMap<>();
        Map<Integer, Findings.Letdown> letdowns = new HashMap<>(cycles);
        runs.entrySet().stream()
                .sorted(Map.Entry.comparingByValue(Comparator.comparingInt(List::size)))
                .forEach(found -> {
                    List<Choice> run = found.getValue();
                    if (found.getKey() instanceof Target.Broken(String name)) {
                        violations.put(name, run);
                    } else if (found.getKey() instanceof Target.Unanswered(int index)) {
                        letdowns.putIfAbsent(index, new Findings.Letdown(run, run.size()));
                    }
                });
        return new Findings(
                stop,
                searched.explored() && !doubted,
                searched.states(),
                searched.transitions(),
                searched.reductions(),
                violations,
                runs.get(new Target.Deadlock()),
                starving,
                searched.starvationDecided() && !doubted,
                letdowns,
                bounds,
                IntStream.range(0, query.probes().size())
                        .mapToObj(i -> Optional.ofNullable(runs.get(probed(i))))
                        .toList(),
                searched.anyEnd(),
                searched.chatter(),
                tellingSeed,
                huntedSteps,
                shrunk,
                searched.growing());
    }

    private Target probed(int index) {
        return new Target.Probed(index, query.probes().get(index));
    }
}
