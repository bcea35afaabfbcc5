package org.synclab.workbench.internal.run;

import java.io.IOException;
import java.util.Optional;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.engine.Watcher;
import org.synclab.trace.Trace;
import org.synclab.ui.views.Hub;
import org.synclab.ui.views.Run;
import org.synclab.ui.views.widgets.Background;
import org.synclab.workbench.internal.shell.Commands;
import org.synclab.workbench.internal.shell.Parts;

/** The run, check or test that is going on in the background. There is at most one: a new one stops the last. */
public final class Activity implements Watcher {

    private static @Nullable Activity current;

    private final String title;

    private volatile boolean stopped;
    private volatile String progress = "";
    private volatile double fraction = Double.NaN;
    private volatile @Nullable Run growing;

    /** Long work, which returns what the UI thread is to do with its result. */
    @FunctionalInterface
    public interface Work {
        Runnable perform(Activity activity) throws IOException;
    }

    private Activity(String title) {
        this.title = title;
    }

    /** Starts the work, and shows its progress in the Result view. */
    public static void start(String title, Work work) {
        stop();
        Activity activity = new Activity(title);
        current = activity;
        Background.attempt(
                () -> work.perform(activity),
                activity::finish,
                failure -> activity.finish(() -> Mistakes.show(failure)));
        Commands.refresh();
        Parts.reveal(Parts.RESULT);
        ResultView.showProgress();
    }

    static Optional<Activity> current() {
        return Optional.ofNullable(current);
    }

    public static boolean isBusy() {
        return current != null;
    }

    /** Asks the work to end. It still reports what it has found. */
    public static void stop() {
        current().ifPresent(activity -> activity.stopped = true);
    }

    @Override
    public boolean isCancelled() {
        return stopped;
    }

    @Override
    public void progress(String status, double done) {
        progress = status;
        fraction = done;
    }

    @Override
    public synchronized void grown(Trace soFar) {
        Run run = growing;
        if (run != null) {
            Hub.get().update(run, soFar);
        } else if (!stopped) {
            Hub.get().trust(soFar.origin());
            growing = Hub.get().open(soFar);
        }
    }

    /** The entry of the history in which a live run has been growing. */
    Optional<Run> growing() {
        return Optional.ofNullable(growing);
    }

    String status() {
        return stopped ? "Stopping…" : title + "…\n" + progress;
    }

    /** How much is done, from 0 to 1, or NaN. */
    double fraction() {
        return fraction;
    }

    private void finish(Runnable outcome) {
        if (current == this) {
            current = null;
            Commands.refresh();
            ResultView.showProgress();
            outcome.run();
        }
    }
}
