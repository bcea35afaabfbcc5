package org.synclab.ui.views.widgets;

import java.util.concurrent.Callable;
import java.util.function.Consumer;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.swt.widgets.Control;

/**
 * Does a widget's work off the UI thread, one piece at a time. Of the pieces that queue up meanwhile only the last is
 * done, so a slow picture never falls behind the mouse or a live run.
 */
public final class Latest {
    private final Control owner;
    private @Nullable Runnable next;
    private boolean busy;

    /** Results are dropped once the owner is disposed. */
    public Latest(Control owner) {
        this.owner = owner;
    }

    /** Computes a result in the background, and uses it on the UI thread. */
    public <T> void submit(Callable<T> work, Consumer<T> use) {
        next = () -> Jobs.attempt(
                work, result -> finish(() -> use.accept(result)), failure -> finish(() -> explain(failure)));
        startNext();
    }

    private void finish(Runnable show) {
        busy = false;
        if (!owner.isDisposed()) {
            startNext();
            show.run();
        }
    }

    /** What was shown before belongs to another run or moment, so it must not stay. */
    private void explain(Throwable failure) {
        String reason = Jobs.reason(failure);
        for (Control around = owner; around != null; around = around.getParent()) {
            if (around instanceof Pages pages) {
                pages.showNotice("This cannot be shown: " + reason + ".");
                return;
            }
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
