package org.synclab.ui.views.internal.sweep;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.Status;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.jdt.annotation.NonNull;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.charts.Verdict;
import org.synclab.engine.Watcher;
import org.synclab.lab.Axis;
import org.synclab.lab.Experiment;
import org.synclab.lab.Shard;
import org.synclab.lab.Sweep;
import org.synclab.lab.SweepResult;
import org.synclab.language.ScenarioException;
import org.synclab.language.SourceProvider;
import org.synclab.ui.views.Hub;
import org.synclab.ui.views.OpenScenario;

/** Makes one sweep in the background. The view polls it, so a million runs cannot flood the UI thread with progress. */
final class SweepJob extends Job {
    private final OpenScenario scenario;
    private final List<String> axes;
    private final int seeds;
    private volatile String status = "Starting…";
    private volatile double fraction;
    private volatile @Nullable SweepResult sweep;

    SweepJob(OpenScenario scenario, List<String> axes, int seeds) {
        super("Sweeping " + scenario.file().getFileName());
        this.scenario = scenario;
        this.axes = axes;
        this.seeds = seeds;
    }

    /** How far it is or, once it is over, how it went. */
    String status() {
        return status;
    }

    double fraction() {
        return fraction;
    }

    Optional<SweepResult> sweep() {
        return Optional.ofNullable(sweep);
    }

    @Override
    @NonNullByDefault({})
    protected IStatus run(IProgressMonitor monitor) {
        try {
            Experiment experiment = Hub.get().lab().load(Knobs.source(scenario), SourceProvider.FILES, Map.of());
            List<Axis> varied =
                    axes.stream().map(axis -> Axis.parse(axis, experiment)).toList();
            SweepResult result = new Sweep(experiment, varied, seeds, Shard.ALL).run(new Watcher() {
                @Override
                public boolean isCancelled() {
                    return monitor.isCanceled();
                }

                @Override
                public void progress(@NonNull String words, double done) {
                    status = words;
                    fraction = done;
                }
            });
            sweep = result;
            status = summary(result);
        } catch (ScenarioException mistake) {
            status = "Not swept. " + Knobs.explain(mistake);
        } catch (IllegalArgumentException mistake) {
            status = "Not swept: " + mistake.getMessage() + ".";
        }
        return Status.OK_STATUS;
    }

    private static String summary(SweepResult result) {
        String faults = result.foundFault() ? " Some ended in a deadlock or a violation: see the table." : "";
        String notes = result.notes().stream()
                .limit(2)
                .map(note -> " " + StringUtils.capitalize(note) + ".")
                .collect(Collectors.joining());
        String more = result.notes().size() > 2 ? " And " + (result.notes().size() - 2) + " more like that." : "";
        return Verdict.number(result.samples().size()) + " runs." + faults + notes + more;
    }
}
