package org.synclab.lab;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.synclab.engine.Watcher;
import org.synclab.lab.internal.Diagnostics;
import org.synclab.language.ScenarioException;
import org.synclab.trace.Trace;

/**
 * Simulates a scenario for every combination of some params' values and for several seeds, on all cores.
 *
 * @param experiment the scenario
 * @param axes what varies; the last varies fastest
 * @param seeds how many seeds, counted up from the scenario's own
 * @param shard which part of the runs to make
 */
public record Sweep(Experiment experiment, List<Axis> axes, int seeds, Shard shard) {
    /** How many runs one sweep may have. */
    public static final int MAX_RUNS = 100_000;

    /** The default number of seeds. */
    public static final int DEFAULT_SEEDS = 10;

    /** Refuses, with an {@link IllegalArgumentException}, a sweep that is empty or too large. */
    public Sweep {
        double runs = axes.stream().mapToDouble(axis -> axis.values().size()).reduce(seeds, (a, b) -> a * b);
        if (runs < 1 || runs > MAX_RUNS) {
            throw new IllegalArgumentException(
                    "a sweep has from 1 to " + MAX_RUNS + " runs, and this one would have " + (long) runs);
        }
        if (axes.stream().map(Axis::param).distinct().count() < axes.size()) {
            throw new IllegalArgumentException("a param is varied twice; list all its values at once");
        }
    }

    private record Job(List<String> values, long seedOffset) {}

    /**
     * Makes the runs. Combinations that the scenario refuses are left out, and if it is cancelled so are the runs not made.
     *
     * @throws ScenarioException if every combination is refused, or every one with some name
     */
    public SweepResult run(Watcher watcher) {

        List<Job> jobs = shard.of(combinations().stream()
                .flatMap(values -> LongStream.range(0, seeds).mapToObj(offset -> new Job(values, offset)))
                .toList());
        Map<List<String>, Experiment> loaded = new LinkedHashMap<>();
        Map<List<String>, ScenarioException> refused = new LinkedHashMap<>();
        for (List<String> values : combinations()) {
            if (watcher.isCancelled()) {
                break;
            }
            try {
                loaded.put(values, experiment.with(defines(values)));
            } catch (ScenarioException refusal) {
                refused.put(values, refusal);
            }
        }
        if (!watcher.isCancelled()) {
            throwMistake(refused, loaded.keySet());
        }
        List<Job> possible =
                jobs.stream().filter(job -> loaded.containsKey(job.values())).toList();
        List<String> notes = new ArrayList<>();
        refused.forEach(
                (values, refusal) -> notes.add("left out " + defines(values) + ": " + Diagnostics.firstError(refusal)));
        List<SweepResult.Sample> samples = simulate(possible, loaded, watcher);
        if (watcher.isCancelled()) {
            notes.add("stopped after " + samples.size() + " of " + jobs.size() + " runs");
        }
        String unit = loaded.values().stream()
                .flatMap(each -> each.algorithm().stream())
                .map(algorithm -> algorithm.kind().unit())
                .findFirst()
                .orElse("");
        return new SweepResult(experiment.title(), axes, unit, samples, notes);
    }

    /** A size may be impossible, but a name that works in no combination is misspelt. */
    private void throwMistake(Map<List<String>, ScenarioException> refused, Set<List<String>> accepted) {
        List<Set<String>> working = IntStream.range(0, axes.size())
                .mapToObj(i -> accepted.stream().map(values -> values.get(i)).collect(Collectors.toSet()))
                .toList();
        refused.forEach((values, refusal) -> {
            if (accepted.isEmpty()
                    || IntStream.range(0, axes.size())
                            .anyMatch(i ->
                                    !axes.get(i).isNumeric() && !working.get(i).contains(values.get(i)))) {
                throw refusal;
            }
        });
    }

    private List<SweepResult.Sample> simulate(List<Job> jobs, Map<List<String>, Experiment> loaded, Watcher watcher) {
        AtomicInteger done = new AtomicInteger();
        try (ExecutorService cores =
                Executors.newFixedThreadPool(Runtime.getRuntime().availableProcessors())) {
            List<CompletableFuture<Optional<SweepResult.Sample>>> runs = jobs.stream()
                    .map(job -> CompletableFuture.supplyAsync(
                            () -> {
                                Optional<SweepResult.Sample> sample =
                                        sample(job, Objects.requireNonNull(loaded.get(job.values())), watcher);
                                int count = done.incrementAndGet();
                                watcher.progress(count + " of " + jobs.size() + " runs", count / (double) jobs.size());
                                return sample;
                            },
                            cores))
                    .toList();
            return runs.stream().flatMap(run -> run.join().stream()).toList();
        }
    }

    private static Optional<SweepResult.Sample> sample(Job job, Experiment point, Watcher watcher) {
        if (watcher.isCancelled()) {
            return Optional.empty();
        }
        long seed = point.runRequest().seed() + job.seedOffset();
        Trace trace = point.simulate(seed, watcher.quiet()).trace();
        return watcher.isCancelled()
                ? Optional.empty()
                : Optional.of(new SweepResult.Sample(
                        job.values(), seed, trace.ending().outcome(), point.figures(trace), point.cost()));
    }

    private List<List<String>> combinations() {
        List<List<String>> combinations = List.of(List.of());
        for (Axis axis : axes) {
            combinations = combinations.stream()
                    .flatMap(start -> axis.values().stream()
                            .map(value -> Stream.concat(start.stream(), Stream.of(value))
                                    .toList()))
                    .toList();
        }
        return combinations;
    }

    private Map<String, String> defines(List<String> values) {
        Map<String, String> defines = new LinkedHashMap<>();
        IntStream.range(0, axes.size()).forEach(i -> defines.put(axes.get(i).param(), values.get(i)));
        return defines;
    }
}
