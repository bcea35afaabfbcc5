package org.synclab.ui.views.internal.sweep;

import java.util.List;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;
import org.synclab.charts.Verdict;
import org.synclab.engine.Watcher;
import org.synclab.lab.Axis;
import org.synclab.lab.Experiment;
import org.synclab.lab.Shard;
import org.synclab.lab.Sweep;
import org.synclab.lab.SweepResult;
import org.synclab.language.ScenarioException;
import org.synclab.ui.views.Draft;
import org.synclab.ui.views.widgets.Background;

/** One sweep that is being made. The view polls it, so a million runs cannot flood the UI thread with progress. */
final class Sweeping implements Watcher {
    private static final int MAX_NOTES = 2;

    private volatile String status = "Starting…";
    private volatile double fraction;
    private volatile boolean stopped;

    /** Not for the UI thread. */
    SweepResult run(Draft draft, List<String> axes, int seeds) {
        Experiment experiment = draft.load();
        List<Axis> varied =
                axes.stream().map(axis -> Axis.parse(axis, experiment)).toList();
        return new Sweep(experiment, varied, seeds, Shard.ALL).run(this);
    }

    void stop() {
        stopped = true;
    }

    String status() {
        return status;
    }

    double fraction() {
        return fraction;
    }

    @Override
    public boolean isCancelled() {
        return stopped;
    }

    @Override
    public void progress(String words, double done) {
        status = words;
        fraction = done;
    }

    static String summary(SweepResult result) {
        String faults = result.foundFault() ? " Some ended in a deadlock or a violation: see the table." : "";
        String notes = result.notes().stream()
                .limit(MAX_NOTES)
                .map(note -> " " + StringUtils.capitalize(note) + ".")
                .collect(Collectors.joining());
        int untold = result.notes().size() - MAX_NOTES;
        return Verdict.number(result.samples().size()) + " runs." + faults + notes
                + (untold > 0 ? " And " + untold + " more like that." : "");
    }

    static String explain(Throwable failure) {
        return switch (failure) {
            case ScenarioException mistake -> "Not swept. " + Knobs.explain(mistake);
            case IllegalArgumentException mistake -> "Not swept: " + mistake.getMessage() + ".";
            default -> "Not swept: " + Background.reason(failure) + ".";
        };
    }
}
