package org.synclab.engine.internal.check;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.synclab.engine.Driver;
import org.synclab.engine.Model;
import org.synclab.engine.Party;
import org.synclab.engine.Progress;
import org.synclab.engine.Reduction;
import org.synclab.engine.Reduction.Blur;
import org.synclab.engine.Watcher;
import org.synclab.engine.World;
import org.synclab.engine.check.Findings;
import org.synclab.engine.check.Query;
import org.synclab.engine.check.Stop;
import org.synclab.engine.internal.Lasso;
import org.synclab.engine.internal.check.Paths.Trail;
import org.synclab.engine.internal.check.Search.Edges;
import org.synclab.trace.Choice;

/** One search, and then the analyses of its graph. */
final class Check {
    /** What the search came upon and its reductions cannot tell. The findings leave it open. */
    final Set<Blur> blurred = EnumSet.noneOf(Blur.class);

    /** Whether a reduction adds runs. */
    final boolean abstracts;

    private final Model model;
    private final Query query;
    private final List<Reduction> reductions;
    private final Watcher watcher;
    private final Cutoff limits;
    private final List<String> figuresInState;
    private final Function<Driver, World> worlds;
    private final List<Findings.Starving> starving = new ArrayList<>();
    private final Map<String, Findings.Bounds> bounds = new LinkedHashMap<>();
    private final Map<Integer, Findings.Letdown> letdowns = new HashMap<>();
    private List<Reduction> used = List.of();
    private boolean starvationDecided;
    private boolean chatter;
    /** Whether no livelock can have been overlooked. */
    private boolean endsKnown;

    Check(Model model, Query query, List<Reduction> reductions, Cutoff limits, Watcher watcher) {
        this.model = model;
        this.query = query;
        this.watcher = watcher;
        this.reductions = reductions;
        this.limits = limits;
        abstracts = reductions.stream().anyMatch(reduction -> reduction.blurs().contains(Blur.REALITY));
        figuresInState = Stream.concat(
                        query.figures().stream().filter(model.costlyFigures()::contains), query.counted().stream())
                .distinct()
                .toList();
        worlds = model.newSearch(Stream.concat(query.figures().stream(), query.counted().stream())
                .collect(Collectors.toSet()));
    }

    Findings run() {
        Edges edges = query.starvation()
                ? Edges.ALL
                : query.figures().isEmpty() && !model.maySpin() ? Edges.NONE : Edges.IF_CHEAP;
        Search search = new Search(worlds, query, reductions, limits, edges);
        Stop stop = search.run(watcher);
        if (stop.isLimit() && stop != Stop.MEMORY && limits.isOvertakenAtLast(search.states()) && !query.keepGoing()) {
            stop = Stop.FOUND;
        }
        used = search.used();
        if (!search.violations.isEmpty() && isBlurred(Blur.VIOLATIONS) && !query.keepGoing()) {
            stop = Stop.FOUND;
        }
        boolean explored = stop == Stop.EXHAUSTED && blurred.isEmpty();
        Paths paths = new Paths(
                search,
                query.starvation() && !blurs(Blur.FAIRNESS) && !abstracts,
                abstracts ? Trail.REAL_IF_POSSIBLE : Trail.REAL);
        if (explored || stop == Stop.STATE_LIMIT) {
            try {
                analyse(search, paths, explored);
            } catch (Cutoff.Reached reached) {
                stop = reached.stop;
            } catch (OutOfMemoryError full) {
                stop = Stop.MEMORY;
            }
        }
        explored &= endsKnown;
        search.graph = null;
        if (abstracts && !search.ends.isEmpty()) {
            // That some run ends is a finding too.
            paths.to(search.ends.nextSetBit(0));
        }
        Map<String, List<Choice>> violations = new LinkedHashMap<>();
        search.violations.forEach((name, state) -> violations.put(name, paths.to(state)));
        List<Optional<List<Choice>>> probed = new ArrayList<>();
        for (int state : search.probed) {
            probed.add(state == StateStore.ABSENT ? Optional.empty() : Optional.of(paths.to(state)));
        }
        return new Findings(
                stop,
                explored,
                search.states(),
                search.transitions,
                used.stream().map(Reduction::name).toList(),
                violations,
                search.deadlock == StateStore.ABSENT ? null : paths.to(search.deadlock),
                starving,
                starvationDecided,
                letdowns,
                bounds,
                probed,
                !search.ends.isEmpty() || !violations.isEmpty(),
                chatter,
                OptionalLong.empty(),
                0,
                false,
                stop.isLimit() && !explored && query.diagnoses() ? growth(search, paths) : "");
    }

    private String growth(Search search, Paths paths) {
        try {
            return Growth.guess(paths, worlds, search.states(), figuresInState, model.adviceOnGrowth());
        } catch (Reduction.Misfit | OutOfMemoryError noGuess) {
            return "";
        }
    }

    /** A cycle or a trap among the expanded states is one of the whole graph too, so a partial search can show them. */
    private void analyse(Search search, Paths paths, boolean explored) {
        endsKnown = search.isLayered || !model.maySpin();
        boolean wantsTraps = !endsKnown && (explored || search.graph != null);
        boolean wantsBounds = explored && !query.figures().isEmpty();
        if (!wantsTraps && !query.starvation() && (!wantsBounds || search.ends.isEmpty())) {
            return;
        }
        Graph graph = search.graph instanceof Graph kept ? kept : graphAgain();
        Components components = new Components(graph, state -> true, edge -> true, limits);
        boolean cyclic = IntStream.range(0, components.count()).anyMatch(components::isCyclic);
        if (cyclic && isBlurred(Blur.CYCLES)) {
            endsKnown = false;
            return;
        }
        if (wantsTraps) {
            endsKnown = judgeTraps(search, graph, components, paths)
                    && !(abstracts
                            && explored
                            && new Guesses(graph).mayHideTrap(paths, limits)
                            && isBlurred(Blur.REALITY));
        }
        if (wantsBounds && endsKnown && !search.ends.isEmpty()) {
            watcher.progress("finding the figures' bounds", Double.NaN);
            List<Extremes> extremes = IntStream.range(0, query.figures().size())
                    .parallel()
                    .mapToObj(figure -> new Extremes(graph, components, search.ends, figure, limits))
                    .toList();
            setBounds(figure -> extremes.get(figure).bounds(query.witnesses() || abstracts, paths));
            if (abstracts && new Guesses(graph).exist()) {
                // No run shows that a figure has no bound.
                bounds.values().removeIf(bound -> bound.max().isEmpty());
            }
        }
        if (query.starvation() && !(cyclic && isBlurred(Blur.FAIRNESS))) {
            FairCycles cycles = new FairCycles(graph, components, limits);
            Paths ways = abstracts ? new Paths(search, true, Trail.STORED) : paths;
            boolean allReal = findStarving(graph, cycles, ways) & findLetdowns(graph, cycles, ways);
            if (!allReal) {
                blurred.add(Blur.REALITY);
            }
            starvationDecided = explored && allReal;
        }
    }

    private boolean blurs(Blur blur) {
        return used.stream().anyMatch(reduction -> reduction.blurs().contains(blur));
    }

    /** Whether a reduction blurs what the search has come upon, which is then noted. */
    private boolean isBlurred(Blur met) {
        if (blurs(met)) {
            blurred.add(met);
        }
        return blurred.contains(met);
    }

    /** A run that can only spin has ended: in a livelock, or quietly. Returns false if the reductions cannot tell. */
    private boolean judgeTraps(Search search, Graph graph, Components components, Paths paths) {
        IntPredicate counts = Trap.edgesThatCount(graph);
        for (int component = 0; component < components.count(); component++) {
            limits.poll(component);
            if (components.isCyclic(component) && components.isClosed(component, counts)) {
                World world = paths.worldAt(components.member(components.first(component)));
                Trap.Fate fate =
                        Trap.of(graph, components.members(component), counts).fate(world);
                if (isBlurred(Blur.ALL_TRAPS) || fate != Trap.Fate.BUSY && isBlurred(Blur.IDLE_TRAPS)) {
                    return false;
                }
                chatter |= fate == Trap.Fate.QUIET && world.isServed();
                if (fate != Trap.Fate.BUSY) {
                    components.members(component).forEach(state -> {
                        limits.poll(state);
                        search.noteEnd(state, fate == Trap.Fate.LIVELOCK, paths);
                    });
                }
            }
        }
        return true;
    }

    private void setBounds(IntFunction<Findings.Bounds> ofFigure) {
        for (int figure = 0; figure < query.figures().size(); figure++) {
            bounds.put(query.figures().get(figure), ofFigure.apply(figure));
        }
    }

    /** The states get the same numbers again, so the new graph fits the first search. */
    private Graph graphAgain() {
        Search again = new Search(worlds, query, reductions, limits, Edges.ALL);
        Stop stop = again.run(watcher);
        if (stop != Stop.EXHAUSTED) {
            throw new Cutoff.Reached(stop);
        }
        return Objects.requireNonNull(again.graph);
    }

    /** Returns false if somebody may starve who was not shown to. */
    private boolean findStarving(Graph graph, FairCycles cycles, Paths paths) {
        Set<String> unreal = new HashSet<>();
        World world = paths.worldAt(0);
        Map<Integer, Set<Progress>> candidates = cycles.candidates();
        Map<Party, Integer> parties = new TreeMap<>(Comparator.comparing(Party::name));
        candidates.keySet().forEach(party -> parties.put(world.party(party), party));
        parties.forEach((party, id) -> {
            for (Progress awaited : Objects.requireNonNull(candidates.get(id))) {
                if (starving.stream().noneMatch(known -> known.party().kind().equals(party.kind()))) {
                    watcher.progress("looking for starvation of " + party.name(), Double.NaN);
                    cycles.without(awaited, id).ifPresent(cycle -> {
                        List<Choice> run = paths.to(cycle.start());
                        int cycleStart = run.size();
                        run.addAll(paths.along(graph, cycle.edges()));
                        realised(new Lasso.Shape(run, cycleStart), party.name())
                                .map(real -> new Findings.Starving(party, awaited, real.run(), real.cycleStart()))
                                .ifPresentOrElse(starving::add, () -> unreal.add(party.kind()));
                    });
                }
            }
        });
        starving.forEach(shown -> unreal.remove(shown.party().kind()));
        return unreal.isEmpty();
    }

    /** Returns false if a response may fail that was not shown to. */
    private boolean findLetdowns(Graph graph, FairCycles cycles, Paths paths) {
        Map<Integer, Findings.Letdown> stored = new Responses(graph, cycles, paths, limits).letdowns(query.responses());
        stored.forEach((index, letdown) -> realised(new Lasso.Shape(letdown.run(), letdown.cycleStart()), "")
                .map(real -> new Findings.Letdown(real.run(), real.cycleStart()))
                .filter(real -> !abstracts || new Counterexamples(model, query, limits).letsDown(index, real))
                .ifPresent(real -> letdowns.put(index, real)));
        return letdowns.size() == stored.size();
    }

    private Optional<Lasso.Shape> realised(Lasso.Shape stored, String starver) {
        return abstracts ? Lasso.realised(model, stored, starver) : Optional.of(stored);
    }
}
