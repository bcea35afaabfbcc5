package org.synclab.ui.views.internal.sweep;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.ProgressBar;
import org.eclipse.swt.widgets.Spinner;
import org.synclab.charts.Verdict;
import org.synclab.lab.Axis;
import org.synclab.lab.Experiment;
import org.synclab.lab.Shard;
import org.synclab.lab.Sweep;
import org.synclab.lab.SweepResult;
import org.synclab.language.ScenarioException;
import org.synclab.trace.Origin;
import org.synclab.ui.views.Draft;
import org.synclab.ui.views.Editors;
import org.synclab.ui.views.Installed;
import org.synclab.ui.views.Standing;
import org.synclab.ui.views.widgets.Actions;
import org.synclab.ui.views.widgets.Jobs;
import org.synclab.ui.views.widgets.Latest;
import org.synclab.ui.views.widgets.Look;
import org.synclab.ui.views.widgets.Pages;
import org.synclab.ui.views.widgets.Task;

/** The sweep view's widgets: what to vary, the button with its progress, and the results. */
final class SweepPanel {
    private static final int POLL_MILLIS = 100;
    private static final int MAX_NOTES = 2;

    private final Pages pages;
    private final Latest reader;
    private final Label heading;
    private final KnobForm form;
    private final Spinner seeds;
    private final Button start;
    private final ProgressBar progress;
    private final Label status;
    private final SweepResults results;
    private @Nullable Task job;
    private String summary = "";
    private @Nullable Supplier<Standing> standing;

    private record Swept(SweepResult result, Origin origin) {}

    SweepPanel(Composite parent) {
        pages = new Pages(parent);
        reader = new Latest(pages);
        Composite top = new Composite(pages.content(), SWT.NONE);
        GridLayoutFactory.fillDefaults()
                .numColumns(5)
                .margins(8, 6)
                .spacing(8, 5)
                .applyTo(top);
        GridDataFactory.fillDefaults().grab(true, false).applyTo(top);
        heading = new Label(top, SWT.WRAP);
        form = new KnobForm(top, this::start);
        Stream.of(heading, form)
                .forEach(GridDataFactory.fillDefaults()
                        .grab(true, false)
                        .span(5, 1)
                        .hint(100, SWT.DEFAULT)::applyTo);
        new Label(top, SWT.NONE).setText("Seeds");
        seeds = new Spinner(top, SWT.BORDER);
        seeds.setValues(Sweep.DEFAULT_SEEDS, 1, 10_000, 0, 1, 10);
        seeds.setToolTipText("How many runs each combination of values gets");
        start = Actions.button(top, "Run Sweep", () -> {
            if (job != null) {
                job.cancel();
            } else {
                start();
            }
        });
        progress = new ProgressBar(top, SWT.NONE);
        status = new Label(top, SWT.WRAP);
        GridDataFactory.swtDefaults()
                .align(SWT.FILL, SWT.CENTER)
                .grab(true, false)
                .hint(100, SWT.DEFAULT)
                .applyTo(status);
        GridDataFactory.swtDefaults().applyTo(progress);
        showBusy(false);
        Pages below = new Pages(pages.content());
        GridDataFactory.fillDefaults().grab(true, true).applyTo(below);
        results = new SweepResults(below);
        Standing.watch(pages, this::showSummary);
        pages.addDisposeListener(event -> Optional.ofNullable(job).ifPresent(Task::cancel));
    }

    void setFocus() {
        pages.setFocus();
    }

    /** Lists the params of the scenario as it now stands in the editor. */
    void readScenario() {
        Optional<Draft> scenario = Editors.draft();
        reader.submit(() -> scenario.map(open -> Knobs.of(open, Installed.lab())), read -> {
            String problem = read.map(Knobs::problem)
                    .orElse("Open a scenario to vary its params and chart what each value costs.");
            if (problem.isEmpty()) {
                heading.setText(Look.plain("Values to try in "
                        + read.orElseThrow().file().getFileName() + ", as a range (2..8) or with commas:"));
                if (!form.isFor(read.orElseThrow().file())) {
                    seeds.setSelection(read.orElseThrow().seeds());
                }
                form.show(read.orElseThrow());
                pages.showContent();
            } else if (job == null) {
                pages.showNotice(problem, read.isPresent() ? "Look Again" : "", this::readScenario);
            }
        });
    }

    private void start() {
        Editors.draft().filter(draft -> job == null).ifPresent(draft -> {
            List<String> axes = form.axes();
            int seedCount = seeds.getSelection();

            showBusy(true);
            Task started = Task.start(
                    "Sweeping",
                    task -> {
                        Experiment experiment = draft.load();
                        return new Swept(sweep(experiment, axes, seedCount, task), experiment.origin());
                    },
                    swept -> {
                        standing =
                                () -> Standing.of(draft.file(), swept.origin().sources());
                        finish(summary(swept.result()), () -> results.show(swept.result()));
                    },
                    failure -> {
                        standing = null;
                        finish(explain(failure), results::clear);
                    });
            job = started;
            poll(started);
        });
    }

    private void poll(Task polled) {
        if (polled == job && !pages.isDisposed()) {
            status.setText(Look.plain(polled.status()));
            progress.setSelection((int) (polled.fraction() * progress.getMaximum()));
            pages.getDisplay().timerExec(POLL_MILLIS, () -> poll(polled));
        }
    }

    private void finish(String outcome, Runnable show) {
        job = null;
        if (!pages.isDisposed()) {
            summary = outcome;
            showSummary();
            showBusy(false);
            show.run();
        }
    }

    private void showSummary() {
        if (job == null) {
            status.setText(Look.plain(
                    (standing instanceof Supplier<Standing> known ? known.get().words() + ". " : "") + summary));
            status.requestLayout();
        }
    }

    private void showBusy(boolean busy) {
        start.setText(busy ? "Stop" : "Run Sweep");
        progress.setVisible(busy);
        ((GridData) progress.getLayoutData()).exclude = !busy;
        pages.content().layout(true, true);
    }

    private static SweepResult sweep(Experiment experiment, List<String> axes, int seeds, Task task) {
        task.progress("Starting…", 0);

        List<Axis> varied =
                axes.stream().map(axis -> Axis.parse(axis, experiment)).toList();
        return new Sweep(experiment, varied, seeds, Shard.ALL).run(task);
    }

    private static String summary(SweepResult result) {
        String faults = result.foundFault() ? " Some ended in a deadlock or a violation: see the table." : "";
        String notes = result.notes().stream()
                .limit(MAX_NOTES)
                .map(note -> " " + StringUtils.capitalize(note) + ".")
                .collect(Collectors.joining());
        int untold = result.notes().size() - MAX_NOTES;
        return Verdict.number(result.samples().size()) + " runs." + faults + notes
                + (untold > 0 ? " And " + untold + " more like that." : "");
    }

    private static String explain(Throwable failure) {
        return switch (failure) {
            case ScenarioException mistake -> "Not swept. " + Knobs.explain(mistake);
            case IllegalArgumentException mistake -> "Not swept: " + mistake.getMessage() + ".";
            default -> "Not swept: " + Jobs.reason(failure) + ".";
        };
    }
}
