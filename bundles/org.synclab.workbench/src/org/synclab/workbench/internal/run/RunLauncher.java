package org.synclab.workbench.internal.run;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Function;
import java.util.function.Supplier;
import org.synclab.charts.report.Part;
import org.synclab.charts.report.Words;
import org.synclab.engine.Watcher;
import org.synclab.lab.CheckReport;
import org.synclab.lab.CheckRequest;
import org.synclab.lab.Experiment;
import org.synclab.lab.Judgement;
import org.synclab.lab.Reliance;
import org.synclab.lab.RunRequest;
import org.synclab.lab.Wording;
import org.synclab.language.Diagnostic;
import org.synclab.live.BrokenRunException;
import org.synclab.trace.Trace;
import org.synclab.ui.views.Draft;
import org.synclab.ui.views.Editors;
import org.synclab.ui.views.HistoryEntry;
import org.synclab.ui.views.RunService;
import org.synclab.ui.views.ViewIds;
import org.synclab.ui.views.widgets.Task;
import org.synclab.workbench.internal.look.Tone;
import org.synclab.workbench.internal.page.Block;
import org.synclab.workbench.internal.page.Inline;
import org.synclab.workbench.internal.shell.Parts;
import org.synclab.workbench.internal.shell.WindowCommands;

/** The service that does Run, Check and Test, on the text in the editors. */
public final class RunLauncher {
    private static final int SAMPLE_STEPS = 200;

    private final RunService runs;
    private final Results results;
    private final RunOptions options;
    /** What else is asked of a scenario's algorithm, for the end of a report. */
    private final Function<Path, List<Block>> beyond;

    public RunLauncher(RunService runs, Results results, RunOptions options, Function<Path, List<Block>> beyond) {
        this.beyond = beyond;
        this.runs = runs;
        this.results = results;
        this.options = options;
    }

    public void run() {
        Draft draft = Editors.draft().orElseThrow();
        RunRequest.Mode mode = options.mode();
        OptionalLong seed = options.seed();
        results.start("Running", draft, task -> {
            Experiment experiment = runs.load(draft);
            RunRequest request = experiment.runRequest().withMode(mode);
            GrowingRun growing = new GrowingRun(runs, task);
            Trace trace = run(experiment, request.withSeed(seed.orElse(request.seed())), growing);
            List<Block> report = RunPage.of(results, trace, furtherRuns(trace, draft.file()));
            return () -> {
                growing.update(trace);
                show(trace, report, experiment);
            };
        });
        Parts.reveal(ViewIds.DIAGRAM);
    }

    public void runWithAnotherSeed() {
        options.drawSeed();
        run();
    }

    public void check() {
        Draft draft = Editors.draft().orElseThrow();
        results.start("Checking all schedules", draft, task -> {
            Experiment experiment = runs.load(draft);
            return check(experiment, experiment.checkRequest(), task, Optional.empty());
        });
    }

    /** Checks every way in which a trace can go on. */
    public void checkFrom(Experiment experiment, Trace start) {
        results.start(
                "Checking all schedules from here",
                task -> check(experiment, experiment.checkRequest().from(start.steps()), task, Optional.of(start)));
    }

    public void findAssumptions() {
        Draft draft = Editors.draft().orElseThrow();
        results.start("Finding what it relies on", draft, task -> {
            Experiment experiment = runs.load(draft);
            Reliance reliance = experiment.reliance(experiment.maxStatesPerUpset(), null, task);
            List<Trace> evidence = reliance.trials().stream()
                    .flatMap(trial -> trial.fates().stream())
                    .flatMap(fate -> fate.run().stream())
                    .toList();
            evidence.forEach(trace -> runs.adopt(trace.origin(), experiment.origin()));
            List<Part> parts = Wording.of(experiment, reliance).parts();
            return outcome(evidence.stream().findFirst(), () -> ReportBlocks.of(results, parts), experiment);
        });
    }

    public void test() {
        Draft draft = Editors.draft().orElseThrow();
        results.start("Judging the expectations", draft, task -> {
            Experiment experiment = runs.load(draft);
            List<Judgement> judgements = experiment.judge(task);
            List<Trace> evidence = judgements.stream()
                    .filter(judgement -> !judgement.passed())
                    .flatMap(judgement -> judgement.evidence().stream())
                    .toList();
            Runnable outcome = outcome(
                    evidence.stream().findFirst(), () -> TestPage.of(results, experiment, judgements), experiment);
            return () -> {
                results.refutedBy(evidence);
                outcome.run();
            };
        });
    }

    private static Trace run(Experiment experiment, RunRequest request, Watcher watcher) throws IOException {
        try {
            return experiment.run(request, watcher).trace();
        } catch (BrokenRunException broken) {
            // Its ending says what broke.
            return broken.trace();
        }
    }

    private Runnable check(Experiment experiment, CheckRequest request, Task task, Optional<Trace> start)
            throws IOException {
        Runnable searchOn = () ->
                results.start("Checking all schedules", again -> check(experiment, request.goingOn(), again, start));
        CheckReport check = experiment.check(request, task);
        List<Block> page =
                ReportBlocks.of(results, Wording.of(experiment, check).parts(), searchOn);
        page.add(Block.text(
                Inline.of("The diagram shows one of this check's runs.").in(Tone.FAINT)));
        return outcome(check.counterexamples().stream().findFirst().or(() -> start), () -> page, experiment);
    }

    /** Without evidence it shows one short run, so that the diagram does not go on showing a fault that has been mended. */
    private Runnable outcome(Optional<Trace> evidence, Supplier<List<Block>> report, Experiment experiment)
            throws IOException {
        if (evidence.isPresent()) {
            return () -> show(evidence.get(), report.get(), experiment);
        }
        RunRequest usual = experiment.runRequest();
        Trace sample = run(experiment, usual.withSteps(Math.min(usual.steps(), SAMPLE_STEPS)), Watcher.NONE);
        return () -> {
            runs.open(sample, HistoryEntry.Role.SAMPLE);
            show(sample, report.get(), experiment);
        };
    }

    /** The links mean this run's scenario, though another may be in front by the time that they are clicked. */
    private static List<Block> furtherRuns(Trace trace, Path scenario) {
        Function<String, Runnable> onIt =
                command -> () -> Editors.open(scenario, true).ifPresent(editor -> WindowCommands.execute(command));
        return trace.ending().isFailure()
                ? List.of()
                : List.of(Block.text(
                        Inline.of("This was one schedule of many. "),
                        Inline.link("Check them all", onIt.apply("check")),
                        Inline.of(", or "),
                        Inline.link("try another seed", onIt.apply("runAnother")),
                        Inline.of(".")));
    }

    private void show(Trace trace, List<Block> report, Experiment experiment) {
        runs.fileOf(trace.origin()).map(beyond).ifPresent(report::addAll);
        List<Diagnostic> warnings = experiment.warnings();
        if (!warnings.isEmpty()) {
            report.add(Block.heading(
                    3, Inline.of(Words.count(warnings.size(), "warning")).in(Tone.BAD)));
            warnings.forEach(warning -> report.add(Mistakes.item(warning)));
        }
        runs.trust(trace.origin());
        results.show(trace, report);
    }
}
