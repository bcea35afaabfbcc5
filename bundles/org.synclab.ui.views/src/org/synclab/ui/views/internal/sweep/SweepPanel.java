package org.synclab.ui.views.internal.sweep;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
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
import org.synclab.lab.Sweep;
import org.synclab.ui.views.Draft;
import org.synclab.ui.views.Hub;
import org.synclab.ui.views.widgets.Actions;
import org.synclab.ui.views.widgets.Background;
import org.synclab.ui.views.widgets.Latest;
import org.synclab.ui.views.widgets.Look;
import org.synclab.ui.views.widgets.Pages;

/** The sweep view's widgets: what to vary, the button with its progress, and the results. */
final class SweepPanel {
    private static final int POLL_MILLIS = 100;

    private final Hub hub = Hub.get();
    private final Pages pages;
    private final Latest reader;
    private final Label heading;
    private final KnobForm form;
    private final Spinner seeds;
    private final Button start;
    private final ProgressBar progress;
    private final Label status;
    private final SweepResults results;
    private @Nullable Sweeping job;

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
                job.stop();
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
        pages.addDisposeListener(event -> Optional.ofNullable(job).ifPresent(Sweeping::stop));
    }

    void setFocus() {
        pages.setFocus();
    }

    /** Lists the params of the scenario as it now stands in the editor. */
    void readScenario() {
        Optional<Draft> scenario = hub.draft();
        reader.submit(() -> scenario.map(open -> Knobs.of(open, Hub.lab())), read -> {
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
        hub.draft().filter(draft -> job == null).ifPresent(draft -> {
            Sweeping started = new Sweeping();
            List<String> axes = form.axes();
            int seedCount = seeds.getSelection();
            job = started;
            showBusy(true);
            Background.attempt(
                    () -> started.run(draft, axes, seedCount),
                    result -> finish(Sweeping.summary(result), () -> results.show(result)),
                    failure -> finish(Sweeping.explain(failure), results::clear));
            poll(started);
        });
    }

    private void poll(Sweeping polled) {
        if (polled == job && !pages.isDisposed()) {
            status.setText(Look.plain(polled.status()));
            progress.setSelection((int) (polled.fraction() * progress.getMaximum()));
            pages.getDisplay().timerExec(POLL_MILLIS, () -> poll(polled));
        }
    }

    private void finish(String outcome, Runnable show) {
        job = null;
        if (!pages.isDisposed()) {
            status.setText(Look.plain(outcome));
            showBusy(false);
            show.run();
        }
    }

    private void showBusy(boolean busy) {
        start.setText(busy ? "Stop" : "Run Sweep");
        progress.setVisible(busy);
        ((GridData) progress.getLayoutData()).exclude = !busy;
        pages.content().layout(true, true);
    }
}
