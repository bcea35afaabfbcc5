package org.synclab.ui.views.widgets;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.eclipse.core.runtime.ILog;
import org.eclipse.core.runtime.OperationCanceledException;
import org.eclipse.core.runtime.Platform;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.ui.PlatformUI;
import org.synclab.files.AtomicFiles;

/** Short forms for a {@link Task} that reports no progress, and words for its failure. */
public final class Jobs {
    private Jobs() {}

    /**
     * Does the work, and hands its result to the UI thread, or tells the user why it failed.
     *
     * @param what words that complete "Could not", such as "save run.trace"
     */
    public static <T> void run(String what, Callable<T> work, Consumer<T> then) {
        attempt(work, then, failure -> complain(what, failure));
    }

    /** Does the work, and then calls one of the two on the UI thread. */
    public static <T> void attempt(Callable<T> work, Consumer<T> then, Consumer<Throwable> failed) {
        Task.start("SyncLab", task -> work.call(), then, failed);
    }

    /** Queues the task for the UI thread. It is dropped if the window has closed by then. */
    public static void onUiThread(Runnable task) {
        if (PlatformUI.isWorkbenchRunning()) {
            PlatformUI.getWorkbench().getDisplay().asyncExec(() -> {
                if (isWindowOpen()) {
                    task.run();
                }
            });
        }
    }

    /** Whether the window is there. It still is while Exit asks what to save, since the user may cancel. */
    public static boolean isWindowOpen() {
        return Stream.of(PlatformUI.getWorkbench().getWorkbenchWindows())
                .anyMatch(window -> window.getActivePage() != null
                        && window.getShell() != null
                        && !window.getShell().isDisposed());
    }

    /** Tells the user that something could not be done, and why. */
    public static void complain(String what, Throwable failure) {
        tell("Could not " + what + ": " + reason(failure) + ".");
    }

    /** Why work failed, as a clause for the user. A failure that is not the user's to mend is logged too. */
    public static String reason(Throwable failure) {
        return switch (failure) {
            case IOException io -> AtomicFiles.reason(io);
            case UncheckedIOException wrapped
            when wrapped.getCause() instanceof IOException io -> AtomicFiles.reason(io);
            case OperationCanceledException stopped -> "it was stopped before it began";
            case OutOfMemoryError full -> "memory ran out; try a smaller run, or remove old runs from History";
            default -> {
                ILog.of(Jobs.class).error("SyncLab failed", failure);
                yield "there is a fault in SyncLab or a plugin (" + failure + "); the details are in "
                        + Platform.getLogFileLocation().toOSString();
            }
        };
    }

    /** Shows a message that the user must see. */
    public static void tell(String message) {
        MessageDialog.openWarning(
                PlatformUI.getWorkbench().getModalDialogShellProvider().getShell(), "SyncLab", message);
    }
}
