package org.synclab.lab;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.charts.report.RunReport;
import org.synclab.engine.Model;
import org.synclab.engine.Replay;
import org.synclab.engine.Run;
import org.synclab.engine.Simulation;
import org.synclab.engine.Stepper;
import org.synclab.engine.UncheckableException;
import org.synclab.engine.Violation;
import org.synclab.engine.Watcher;
import org.synclab.engine.check.Checker;
import org.synclab.engine.check.Findings;
import org.synclab.engine.check.Query;
import org.synclab.lab.internal.Evidence;
import org.synclab.lab.internal.Judge;
import org.synclab.lab.internal.Library;
import org.synclab.lab.internal.Loaded;
import org.synclab.lab.internal.Loader;
import org.synclab.lab.internal.Variant;
import org.synclab.language.Diagnostic;
import org.synclab.language.Params;
import org.synclab.language.ScenarioException;
import org.synclab.language.ScenarioFile;
import org.synclab.live.BrokenRunException;
import org.synclab.live.Worker;
import org.synclab.model.Invariant;
import org.synclab.trace.Choice;
import org.synclab.trace.Origin;
import org.synclab.trace.Trace;
import org.synclab.transport.Endpoint;
import org.synclab.transport.Security;

/** A scenario with its params set, ready to be run, stepped, checked and judged. Safe for several threads. */
public final class Experiment {
    private final Loader loader;
    private final Loaded loaded;

    Experiment(Loader loader, Loaded loaded) {
        this.loader = loader;
        this.loaded = loaded;
    }

    /** The scenario's title, or else its file's name. */
    public String title() {
        return loaded.origin().title();
    }

    /** The parsed text. */
    public ScenarioFile file() {
        return loaded.file();
    }

    /** The params' values. */
    public Map<String, Object> params() {
        return loaded.params().values();
    }

    /** The warnings so far; judging expectations may add some. */
    public List<Diagnostic> warnings() {
        return loaded.warnings().toList();
    }

    /** Its algorithm, unless it is a Linda program. */
    public Optional<AlgorithmInfo> algorithm() {
        return loaded.subject().algorithm();
    }

    /** What the algorithm says follows from its options, such as the size of a quorum. */
    public Map<String, String> facts() {
        return origin().background().facts();
    }

    /** The origin of a simulation with its own seed. */
    public Origin origin() {
        return loaded.origin();
    }

    /** The theoretical number of messages per unit of work. */
    public Optional<Cost> cost() {
        return loaded.subject().cost();
    }

    /** The least and most that theory allows. */
    public record Cost(double least, double most) {}

    /** What the engine drives. */
    public Model model() {
        return loaded.model();
    }

    /** The same scenario with further overrides of params, as {@code -D} takes them. */
    public Experiment with(Map<String, String> defines) {
        Map<String, String> all = new HashMap<>(loaded.params().defines());
        all.putAll(defines);
        return new Experiment(loader, loader.load(Params.of(file(), all)));
    }

    /** A simulation with the scenario's own seed and limit. */
    public RunRequest runRequest() {
        return new RunRequest(RunRequest.Mode.SIM, loaded.seed(), loaded.steps(), 0, null);
    }

    /** One simulation as the scenario asks for it. */
    public Run run() {
        return simulate(loaded.seed(), Watcher.NONE);
    }

    /** One simulation with that seed. */
    public Run simulate(long seed, Watcher watcher) {
        return loaded.simulate(seed, watcher);
    }

    /**
     * One run. If it is cancelled, the trace goes as far as it got.
     *
     * @throws IOException if a live run cannot be set up or, as a {@link BrokenRunException}, breaks off
     */
    public Run run(RunRequest request, Watcher watcher) throws IOException {
        Origin origin = loaded.origin().drivenBy(request.mode().word(), request.seed());
        return request.mode() == RunRequest.Mode.SIM
                ? Simulation.run(model(), origin, request.steps(), watcher)
                : loaded.subject().runLive(model(), origin, request, watcher);
    }

    /** Does a worker's part of a run of this scenario. */
    void work(Worker worker, Endpoint run, Security security) throws IOException, InterruptedException {
        loaded.subject().work(model(), worker, run, security);
    }

    /** The names that {@link #figures} can have. */
    public List<String> figureNames() {
        return loaded.figureNames();
    }

    /** A run's counted and measured figures, by the names that expectations use. */
    public Map<String, Number> figures(Trace trace) {
        return RunReport.figures(trace);
    }

    /**
     * Takes a trace's choices again.
     *
     * @param foreign whether the trace may be of another scenario
     */
    public Replay.Result replay(Trace trace, boolean foreign, Watcher watcher) {
        Origin origin =
                loaded.origin().drivenBy(trace.origin().mode(), trace.origin().seed());
        return Replay.of(trace, model(), origin, foreign, watcher);
    }

    /**
     * A stepper after those choices, such as the first steps of a trace, or at the start if there are none.
     *
     * @throws IllegalArgumentException if they do not fit
     */
    public Stepper stepper(List<Choice> prefix) {
        return new Stepper(model(), loaded.origin().drivenBy("step", loaded.seed()), prefix);
    }

    /** A check with the scenario's own limit, which stops at the first violation or deadlock. */
    public CheckRequest checkRequest() {
        return new CheckRequest(List.of(), false, true, List.of(), true, false, loaded.maxStates(), null);
    }

    /**
     * Explores every schedule.
     *
     * @throws UncheckableException if the algorithm is no deterministic machine
     * @throws ScenarioException if the file has nothing that runs
     */
    public CheckReport check(CheckRequest request, Watcher watcher) {
        Library.refuseToCheck(file());
        Model model = model();
        List<String> figures = Stream.concat(
                        model.figures().stream()
                                .filter(figure -> !model.costlyFigures().contains(figure)),
                        request.extraFigures().stream())
                .distinct()
                .toList();
        Query query = Query.builder()
                .prefix(request.prefix())
                .keepGoing(request.keepGoing())
                .starvation(request.starvation())
                .figures(figures)
                .witnesses(request.witnesses())
                .plain(request.plain())
                .maxStates(request.maxStates())
                .timeout(request.timeout())
                .build();
        return report(query, watcher, () -> Checker.checkAndSample(model, query, loaded.seed(), watcher));
    }

    /**
     * Only hunts for a violation or a deadlock, by deep schedules. Of the request, what concerns a search is ignored.
     *
     * @param steps the budget of all shards together
     */
    public CheckReport hunt(CheckRequest request, long steps, Shard shard, Watcher watcher) {
        Library.refuseToCheck(file());
        Query query = Query.builder()
                .prefix(request.prefix())
                .keepGoing(request.keepGoing())
                .timeout(request.timeout())
                .build();
        Checker.Share share = new Checker.Share(steps, shard.index(), shard.count());
        return report(query, watcher, () -> Checker.hunt(model(), query, loaded.seed(), share, watcher));
    }

    /** The limit on states for each check of {@link #reliance}, unless a user sets one. */
    public int maxStatesPerUpset() {
        return Math.min(loaded.maxStates(), Reliance.MAX_STATES);
    }

    /**
     * Checks the algorithm under each {@link Upset}, in place of the scenario's own faults.
     *
     * @param timeout for all checks, each of which gets an equal part; or null
     * @throws ScenarioException if it runs no algorithm
     */
    public Reliance reliance(int maxStates, @Nullable Duration timeout, Watcher watcher) {
        Library.refuseToCheck(file());
        if (algorithm().isEmpty()) {
            throw new ScenarioException(Diagnostic.error(
                    file().source().start(), "a Linda program has no network to rely on; this needs an 'algorithm'"));
        }
        List<String> promises = Stream.of(
                        loaded.subject().promises().stream(),
                        file().all(Invariant.class).stream().map(Invariant::getName),
                        Stream.of(Violation.ERROR))
                .flatMap(names -> names)
                .distinct()
                .toList();
        Query query = Query.builder()
                .keepGoing(true)
                .starvation(true)
                .maxStates(maxStates)
                .timeout(timeout == null ? null : timeout.dividedBy(Upset.values().length))
                .build();
        List<Reliance.Trial> trials = new ArrayList<>();
        for (Upset upset : Upset.values()) {
            watcher.progress("checking with " + upset.words(), trials.size() / (double) Upset.values().length);
            Loader varied = Variant.of(loader, upset);
            Experiment trial = new Experiment(
                    varied, varied.load(Params.of(varied.file(), loaded.params().defines())));
            CheckReport check = trial.report(
                    query, watcher, () -> Checker.checkAndSample(trial.model(), query, loaded.seed(), watcher.quiet()));
            trials.add(Reliance.Trial.of(upset, check, new Evidence(trial.loaded), promises));
        }
        return new Reliance(trials);
    }

    private CheckReport report(Query query, Watcher watcher, Supplier<Findings> check) {
        Findings findings;
        try {
            findings = new Patience(watcher, query.timeout()).await(check::get);
        } catch (Patience.Exhausted stuck) {
            findings = Findings.none(stuck.stop());
        }
        return new CheckReport(new Evidence(loaded), query, findings);
    }

    /** The scenario's {@code expect} lines, in order. */
    public List<Goal> goals() {
        return Goals.of(file(), loaded.params());
    }

    /**
     * Judges every {@code expect} line.
     *
     * @throws ScenarioException for a mistake in one, before any is judged
     */
    public List<Judgement> judge(Watcher watcher) {
        return judge(goals(), watcher);
    }

    /** Judges some of the {@link #goals}. Checks with the same params share one search. */
    public List<Judgement> judge(List<Goal> goals, Watcher watcher) {
        return Judge.compile(loader, loaded, goals).judge(watcher);
    }

    /** Judges a given run by the {@code expect run} lines that are about these params, whatever their seeds. */
    public List<Judgement> judge(Run run) {
        return Judge.compile(loader, loaded, goals()).judge(run);
    }

    /**
     * Compiles every {@code expect} line.
     *
     * @throws ScenarioException for a mistake in one
     */
    public void validateExpectations() {
        Judge.compile(loader, loaded, goals());
    }
}
