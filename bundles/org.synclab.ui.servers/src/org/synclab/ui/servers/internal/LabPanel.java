package org.synclab.ui.servers.internal;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.synclab.charts.ChartRow;
import org.synclab.charts.LineChart;
import org.synclab.charts.LineChart.Point;
import org.synclab.charts.LineChart.Series;
import org.synclab.servers.Experiment;
import org.synclab.servers.Measurement;
import org.synclab.servers.Metric;
import org.synclab.servers.ServerLab;
import org.synclab.ui.views.widgets.Jobs;
import org.synclab.ui.views.widgets.Look;
import org.synclab.ui.views.widgets.PictureView;
import org.synclab.ui.views.widgets.RowTable;

/** The form, the start button, the charts and the table, and the thread that measures. */
final class LabPanel {
    private static final List<Metric> LATENCIES = List.of(Metric.MEAN, Metric.P99);

    private final ExperimentForm form;
    private final Button startOrStop;
    private final Label status;
    private final Combo latency;
    private final PictureView charts;
    private final RowTable table;
    private final List<Measurement> results = new ArrayList<>();
    private @Nullable Thread measuring;

    LabPanel(Composite parent) {

        GridLayoutFactory.swtDefaults().applyTo(parent);
        form = new ExperimentForm(parent);

        Composite bar = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults().numColumns(3).spacing(10, 0).applyTo(bar);
        GridDataFactory.fillDefaults().grab(true, false).applyTo(bar);
        startOrStop = new Button(bar, SWT.PUSH);
        status = new Label(bar, SWT.WRAP);
        GridDataFactory.fillDefaults()
                .align(SWT.FILL, SWT.CENTER)
                .grab(true, false)
                .applyTo(status);
        latency = new Combo(bar, SWT.READ_ONLY);
        latency.setItems(LATENCIES.stream().map(Metric::title).toArray(String[]::new));
        latency.select(0);

        SashForm sash = new SashForm(parent, SWT.VERTICAL);
        GridDataFactory.fillDefaults().grab(true, true).applyTo(sash);
        charts = new PictureView(sash);
        table = new RowTable(sash);
        sash.setWeights(2, 1);

        startOrStop.addListener(SWT.Selection, event -> {
            if (measuring == null) {
                start();
            } else {
                stop();
            }
        });
        latency.addListener(SWT.Selection, event -> draw());
        parent.addListener(SWT.Dispose, event -> stop());
        draw();
        say("Starts real servers on this machine and measures them. Closing busy programs gives cleaner curves.");
    }

    void setFocus() {
        startOrStop.setFocus();
    }

    private void start() {
        Experiment experiment;
        try {
            experiment = form.read();
        } catch (IllegalArgumentException e) {
            say("Cannot start: " + e.getMessage() + ".");
            return;
        }
        results.clear();

        draw();
        measuring = Thread.ofPlatform().daemon().name("Server models").start(() -> measure(experiment));
        sayProgress(experiment);
    }

    private void stop() {
        Thread thread = measuring;
        if (thread != null) {
            thread.interrupt();
        }
    }

    private void measure(Experiment experiment) {
        String outcome = "The measurement failed.";
        try {
            ServerLab.run(experiment, result -> later(() -> add(result, experiment)));
            outcome = "Done.";
        } catch (IOException e) {
            outcome = "Failed: " + e.getMessage();
        } catch (InterruptedException e) {
            outcome = "Stopped.";
        } finally {
            String text = outcome;
            later(() -> finish(text));
        }
    }

    private void add(Measurement result, Experiment experiment) {
        results.add(result);

        draw();
        sayProgress(experiment);
    }

    private void finish(String outcome) {
        measuring = null;
        say(results.stream()
                .filter(result -> !result.replies().allRight())
                .findFirst()
                .map(result ->
                        outcome + " " + result.model() + ": " + result.replies().summary())
                .orElse(outcome));
    }

    private void sayProgress(Experiment experiment) {
        say("Measuring: " + results.size() + " of " + experiment.size() + " done…");
    }

    private void say(String text) {
        startOrStop.setText(measuring == null ? "Measure" : "Stop");
        status.setText(Look.plain(text));
        status.requestLayout();
    }

    private void draw() {
        table.show(ResultRows.of(results));
        table.reveal(results.size() - 1);
        Metric shown = LATENCIES.get(latency.getSelectionIndex());
        charts.show(new ChartRow("Server models", List.of(chart(shown), chart(Metric.THROUGHPUT))));
    }

    private LineChart chart(Metric metric) {
        List<Series> series = metric.curves(results, (x, y) -> new Point(x, y), Series::measured);
        return new LineChart(metric.title(), "clients", metric.unit(), series);
    }

    private void later(Runnable update) {
        Jobs.onUiThread(() -> {
            if (!status.isDisposed()) {
                update.run();
            }
        });
    }
}
