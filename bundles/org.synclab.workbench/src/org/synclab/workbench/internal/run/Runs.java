package org.synclab.workbench.internal.run;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Function;
import java.util.function.Supplier;
import org.synclab.charts.report.Words;
import org.synclab.engine.Watcher;
import org.synclab.lab.CheckReport;
import org.synclab.lab.CheckRequest;
import org.synclab.lab.Experiment;
import org.synclab.lab.Judgement;
import org.synclab.lab.RunRequest;
import org.synclab.lab.Wording;
import org.synclab.language.Diagnostic;
import org.synclab.live.BrokenRunException;
import org.synclab.trace.Trace;
import org.synclab.ui.views.Draft;
import org.synclab.ui.views.Editors;
import org.synclab.ui.views.Hub;
import org.synclab.ui.views.ViewIds;
import org.synclab.workbench.internal.look.Tone;
import org.synclab.workbench.internal.page.Block;
import org.synclab.workbench.internal.page.Span;
import org.synclab.workbench.internal.shell.Commands;
import org.synclab.workbench.internal.shell.Parts;

/** Run, Check and Test, on the text in the editors. */
public final class Runs {
    private static final int SAMPLE_STEPS = 200;

    private Runs() {}

    public static void run() {
        Draft draft = Editors.draft().orElseThrow();
        RunRequest.Mode mode = RunOptions.mode();
        OptionalLong seed = RunOptions.seed();
        Activity.start("Running", activity -> {
            Experiment experiment = draft.load();
            RunRequest request = experiment.runRequest().withMode(mode);
            Trace trace = run(experiment, request.withSeed(seed.orElse(request.seed())), activity);
            List<Block> report = RunPage.of(trace, furtherRuns(trace, draft.file()));
            return () -> {
                activity.growing().ifPresent(run -> Hub.get().update(run, trace));
                show(trace, report, experiment);
            };
        });
        Parts.reveal(ViewIds.DIAGRAM);
    }

    public static void runWithAnotherSeed() {
        RunOptions.drawSeed();
        run();
    }

    public static void check() {
        Draft draft = Editors.draft().orElseThrow();
        Activity.start("Checking all schedules", activity -> {
            Experiment experiment = draft.load();
            return check(experiment, experiment.checkRequest(), activity, Optional.empty());
        });
    }

    /** Checks every way in which a trace can go on. */
    public static void checkFrom(Experiment experiment, Trace start) {
        Activity.start(
                "Checking all schedules from here",
                activity ->
                        check(experiment, experiment.checkRequest().from(start.steps()), activity, Optional.of(start)));
    }

    public static void test() {
        Draft draft = Editors.draft().orElseThrow();
        Activity.start("Judging the expectations", activity -> {
            Experiment experiment = draft.load();
            List<Judgement> judgements = experiment.judge(activity);
            Optional<Trace> evidence = judgements.stream()
                    .filter(judgement -> !judgement.passed())
                    .flatMap(judgement -> judgement.evidence().stream())
                    .findFirst();
            return outcome(evidence, () -> TestPage.of(experiment, judgements), experiment);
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

    private static Runnable check(Experiment experiment, CheckRequest request, Activity activity, Optional<Trace> start)
            throws IOException {
        Runnable searchOn = () ->
                Activity.start("Checking all schedules", again -> check(experiment, request.goingOn(), again, start));
        CheckReport check = experiment.check(request, activity);
        List<Block> page = ReportBlocks.of(Wording.of(experiment, check).parts(), searchOn);
        page.add(Block.text(
                Span.of("This is the check of “" + experiment.title() + "”. The diagram shows one of its runs.")
                        .in(Tone.FAINT)));
        return outcome(check.counterexamples().stream().findFirst().or(() -> start), () -> page, experiment);
    }

    /** Without evidence it shows one short run, so that the diagram does not go on showing a fault that has been mended. */
    private static Runnable outcome(Optional<Trace> evidence, Supplier<List<Block>> report, Experiment experiment)
            throws IOException {
        if (evidence.isPresent()) {
            return () -> show(evidence.get(), report.get(), experiment);
        }
        RunRequest usual = experiment.runRequest();
        Trace sample = run(experiment, usual.withSteps(Math.min(usual.steps(), SAMPLE_STEPS)), Watcher.NONE);
        return () -> {
            Hub.get().openSample(sample);
            show(sample, report.get(), experiment);
        };
    }

    /** The links mean this run's scenario, though another may be in front by the time that they are clicked. */
    private static List<Block> furtherRuns(Trace trace, Path scenario) {
        Function<String, Runnable> onIt =
                command -> () -> Editors.open(scenario, true).ifPresent(editor -> Commands.execute(command));
        return trace.ending().isFailure()
                ? List.of()
                : List.of(Block.text(
                        Span.of("This was one schedule of many. "),
                        Span.link("Check them all", onIt.apply("check")),
                        Span.of(", or "),
                        Span.link("try another seed", onIt.apply("runAnother")),
                        Span.of(".")));
    }

    private static void show(Trace trace, List<Block> report, Experiment experiment) {
        List<Diagnostic> warnings = experiment.warnings();
        if (!warnings.isEmpty()) {
            report.add(Block.heading(
                    3, Span.of(Words.count(warnings.size(), "warning")).in(Tone.BAD)));
            warnings.forEach(warning -> report.add(Mistakes.item(warning)));
        }
        Hub.get().trust(trace.origin());
        Reports.show(trace, report);
    }
}
