package org.synclab.ui.views.internal.widgets;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.eclipse.core.runtime.ILog;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Widget;

/**
 * Does a widget's work off the UI thread, one piece at a time. Of the pieces that queue up meanwhile only the last is
 * done, so a slow picture never falls behind the mouse or a live run.
 */
public final class Latest {
    private static final ExecutorService THREADS = Executors.newCachedThreadPool(
            Thread.ofPlatform().name("SyncLab views").daemon().factory());

    private final Widget owner;
    private final Display display;
    private @Nullable Runnable next;
    private boolean busy;

    /** Results are dropped once the owner is disposed. */
    public Latest(Widget owner) {
        this.owner = owner;
        display = owner.getDisplay();
    }

    /** Computes a result in the background, and uses it on the UI thread. */
    public <T> void submit(Supplier<T> work, Consumer<T> use) {
        next = () -> CompletableFuture.supplyAsync(work, THREADS).whenComplete((result, failure) -> {
            if (!display.isDisposed()) {
                display.asyncExec(() -> finish(failure, () -> use.accept(result)));
            }
        });
        startNext();
    }

    private void finish(@Nullable Throwable failure, Runnable use) {
        busy = false;
        if (owner.isDisposed()) {
            return;
        }
        startNext();
        if (failure == null) {
            use.run();
        } else {
            ILog.of(Latest.class).error("A view could not be brought up to date", failure);
        }
    }

    private void startNext() {
        Runnable work = next;
        if (!busy && work != null) {
            next = null;
            busy = true;
            work.run();
        }
    }
}
