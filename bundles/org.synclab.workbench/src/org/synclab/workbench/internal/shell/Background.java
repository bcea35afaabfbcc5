package org.synclab.workbench.internal.shell;

import java.io.IOException;
import java.util.function.Consumer;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.swt.widgets.Display;
import org.eclipse.ui.PlatformUI;
import org.synclab.trace.AtomicFiles;

/** Keeps work on files off the UI thread. */
public final class Background {
    private Background() {}

    /** Work that reads or writes files. */
    @FunctionalInterface
    public interface Work<T> {
        T call() throws IOException;
    }

    /**
     * Does the work in a job, and hands its result to the UI thread, or tells the user why it failed.
     *
     * @param what words that complete "Could not", such as "save run.trace"
     */
    public static <T> void run(String what, Work<T> work, Consumer<T> then) {
        run(what, work, then, () -> {});
    }

    /** The same, with a last task for the UI thread whether the work failed or not. */
    public static <T> void run(String what, Work<T> work, Consumer<T> then, Runnable last) {
        Job.createSystem(what, monitor -> {
                    try {
                        T result = work.call();
                        onUiThread(() -> {
                            then.accept(result);
                            last.run();
                        });
                    } catch (IOException e) {
                        onUiThread(() -> {
                            tell("Could not " + what + ": " + AtomicFiles.reason(e) + ".");
                            last.run();
                        });
                    }
                })
                .schedule();
    }

    /** Queues the task for the UI thread, unless the window has closed. */
    public static void onUiThread(Runnable task) {
        if (!PlatformUI.isWorkbenchRunning()) {
            return;
        }
        Display display = PlatformUI.getWorkbench().getDisplay();
        if (!display.isDisposed()) {
            display.asyncExec(() -> {
                if (Parts.isOpen()) {
                    task.run();
                }
            });
        }
    }

    /** Shows a message that the user must see. */
    public static void tell(String message) {
        MessageDialog.openWarning(Parts.shell(), "SyncLab", message);
    }
}
