package org.synclab.workbench.internal.run;

import java.util.Optional;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.engine.Watcher;
import org.synclab.trace.Trace;
import org.synclab.ui.views.HistoryEntry;
import org.synclab.ui.views.RunService;
import org.synclab.ui.views.widgets.Task;

/** Watches a run for its task, and shows a live one in the diagram while it grows. */
final class GrowingRun implements Watcher {
    private final RunService runs;
    private final Task task;
    private volatile @Nullable HistoryEntry entry;

    GrowingRun(RunService runs, Task task) {
        this.runs = runs;
        this.task = task;
    }

    @Override
    public boolean isCancelled() {
        return task.isCancelled();
    }

    @Override
    public void progress(String status, double fraction) {
        task.progress(status, fraction);
    }

    @Override
    public synchronized void grown(Trace soFar) {
        if (entry == null && !isCancelled()) {
            runs.trust(soFar.origin());
            entry = runs.open(soFar);
        } else {
            update(soFar);
        }
    }

    /** Replaces what has been shown of the run, if anything has. */
    void update(Trace trace) {
        Optional.ofNullable(entry).ifPresent(shown -> runs.update(shown, trace));
    }
}
