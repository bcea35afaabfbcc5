package org.synclab.workbench.internal.run;

import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.charts.report.RunReport;
import org.synclab.language.ScenarioException;
import org.synclab.trace.Origin;
import org.synclab.trace.Outcome;
import org.synclab.trace.Trace;
import org.synclab.ui.views.Draft;
import org.synclab.ui.views.Editors;
import org.synclab.ui.views.HistoryEntry;
import org.synclab.ui.views.News;
import org.synclab.ui.views.RunService;
import org.synclab.ui.views.Standing;
import org.synclab.ui.views.ViewIds;
import org.synclab.ui.views.WindowState;
import org.synclab.ui.views.widgets.Jobs;
import org.synclab.ui.views.widgets.Task;
import org.synclab.workbench.internal.look.Tone;
import org.synclab.workbench.internal.page.Block;
import org.synclab.workbench.internal.page.Inline;
import org.synclab.workbench.internal.shell.Parts;

/**
 * The service behind the Result view: the run, check or test that is going on, of which there is at most one, and the
 * report on the run in the diagram. A check's report stays while any of its runs is shown.
 */
public final class Results {
    private static final int MEASURED_AT_ONCE = 50_000;
    private static final List<Block> NOTHING_YET = List.of(Block.text(
            Inline.of("Press Run, Check or Test, and the result appears here.").in(Tone.FAINT)));

    private final RunService runs;
    private final Map<Trace, List<Block>> byTrace = new IdentityHashMap<>();
    private final Set<Trace> refutations = Collections.newSetFromMap(new IdentityHashMap<>());
    private List<Block> report = NOTHING_YET;
    /** What the report is on, if it is on the run in the diagram. */
    private @Nullable Origin subject;
    /** The texts whose errors the report lists, if it does. */
    private @Nullable Draft faulty;

    private @Nullable Task task;
    private int started;

    public Results(RunService runs) {
        this.runs = runs;
        runs.addListener(change -> {
            if (change == RunService.Change.RUN || change == RunService.Change.TRACE) {
                set(
                        runs.trace().map(this::of).orElse(NOTHING_YET),
                        runs.trace().map(Trace::origin).orElse(null));
            }
        });
        News.TEXT.listen(this::reviewErrors);
        News.SCENARIO.listen(this::reviewErrors);
    }

    /** Stops the last work, and starts this, which returns what the UI thread is to do with its result. */
    public void start(String title, Task.Work<Runnable> work) {
        start(title, work, failure -> show(Mistakes.of(failure)));
    }

    /** The same for work that loads a draft. If that has errors, their list follows the user's repairs. */
    public void start(String title, Draft draft, Task.Work<Runnable> work) {
        start(title, work, failure -> {
            show(Mistakes.of(failure));
            faulty = failure instanceof ScenarioException ? draft : null;
            News.RESULT.send();
        });
    }

    private void start(String title, Task.Work<Runnable> work, Consumer<Throwable> failed) {
        stop();
        int number = ++started;
        follow(Task.start(
                title,
                work,
                outcome -> finish(number, outcome),
                failure -> finish(number, () -> failed.accept(failure))));
        Parts.reveal(Parts.RESULT);
    }

    /** Asks the work to end. It still reports what it has found. */
    public void stop() {
        task().ifPresent(Task::cancel);
    }

    /** Shows a report, and brings the view to the front. */
    public void show(List<Block> blocks) {
        set(blocks, null);
        Parts.reveal(Parts.RESULT);
    }

    /** Shows a trace in the diagram, and a report beside it. */
    public void show(Trace trace, List<Block> blocks) {
        byTrace.keySet().removeIf(known -> entryOf(known).isEmpty());
        byTrace.put(trace, blocks);
        entryOf(trace)
                .ifPresentOrElse(
                        runs::show,
                        () -> runs.open(
                                trace,
                                refutations.contains(trace) ? HistoryEntry.Role.REFUTATION : HistoryEntry.Role.PLAIN));
        Parts.reveal(ViewIds.DIAGRAM);
        if (trace.ending().outcome() == Outcome.DEADLOCK) {
            // It draws who waits for whom, which is the explanation.
            Parts.reveal(ViewIds.STRUCTURE);
        }
        set(blocks, trace.origin());
        Parts.reveal(Parts.RESULT);
    }

    /** The same, with an event selected. */
    void show(Trace trace, List<Block> blocks, int event) {
        show(trace, blocks);
        runs.select(event);
    }

    /** Notes the runs in which the last test's expectations failed. */
    void refutedBy(List<Trace> evidence) {
        refutations.clear();
        refutations.addAll(evidence);
    }

    /** How the report stands to the files as they are now, if it is on a run or lists a scenario's errors. */
    Optional<Standing> standing() {
        return Optional.ofNullable(subject)
                .map(runs::standing)
                .or(() -> Optional.ofNullable(faulty).map(draft -> Standing.of(draft.file(), Map.of())));
    }

    List<Block> report() {
        return report;
    }

    Optional<Task> task() {
        return Optional.ofNullable(task);
    }

    private void finish(int number, Runnable outcome) {
        if (number == started) {
            follow(null);
            outcome.run();
        }
    }

    private void follow(@Nullable Task next) {
        task = next;
        WindowState.BUSY.set(next != null);
        News.RESULT.send();
    }

    private void reviewErrors() {
        if (faulty instanceof Draft before && !before.openFiles().equals(Editors.texts())) {
            Draft now = new Draft(before.file(), Editors.texts());
            faulty = now;
            Consumer<List<Block>> revise = blocks -> {
                if (faulty == now) {
                    report = blocks;
                    News.RESULT.send();
                }
            };
            Jobs.attempt(
                    now::load,
                    mended -> revise.accept(Mistakes.mended()),
                    failure -> revise.accept(Mistakes.of(failure)));
        }
    }

    private void set(List<Block> blocks, @Nullable Origin origin) {
        subject = origin;
        faulty = null;
        report = blocks;
        News.RESULT.send();
    }

    private List<Block> of(Trace trace) {
        List<Block> report = byTrace.get(trace);
        if (report != null) {
            return report;
        }
        // A live run comes here each time that it has grown, and its figures take a pass over all events.
        return trace.events().size() > MEASURED_AT_ONCE
                ? ReportBlocks.of(this, RunReport.verdict(trace))
                : RunPage.of(this, trace, List.of());
    }

    private Optional<HistoryEntry> entryOf(Trace trace) {
        return runs.history().stream().filter(run -> run.trace() == trace).findFirst();
    }
}
