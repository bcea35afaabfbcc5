package org.synclab.ui.space.internal;

import java.io.IOException;
import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.space.Snapshot;
import org.synclab.space.SpaceException;
import org.synclab.space.TupleSpace;
import org.synclab.transport.Security;
import org.synclab.transport.space.SpaceAddress;
import org.synclab.transport.space.SpaceClient;

/**
 * A connection to a served space, with all its waiting done in the background. The observer is called through the
 * given executor, and no more once this is closed.
 */
final class Attachment implements AutoCloseable {
    /** More rows than anyone reads on a screen. */
    private static final int MOST_ROWS = 2000;

    private static final Duration REFRESH = Duration.ofMillis(200);
    private static final Duration PATIENCE = Duration.ofSeconds(3);

    private final Executor ui;
    private final Observer observer;
    private final ExecutorService threads = Executors.newCachedThreadPool(
            Thread.ofPlatform().name("served-space").daemon().factory());
    private final CompletableFuture<TupleSpace> space = new CompletableFuture<>();
    private volatile boolean closed;
    private volatile @Nullable Thread performer;

    /** What becomes of an attachment. */
    interface Observer {
        /** The space looks like this now. */
        void changed(Snapshot snapshot);

        /** The server is out of reach; the attachment keeps trying. */
        void lost(String reason);

        /** The attachment could not be made, and is over. */
        void failed(String reason);
    }

    /** An operation by hand; its result is a sentence for the user. */
    interface Action {
        String on(TupleSpace space) throws InterruptedException;
    }

    Attachment(SpaceAddress address, Security security, Executor ui, Observer observer) {
        this.ui = ui;
        this.observer = observer;
        threads.execute(() -> watch(address, security));
    }

    private void watch(SpaceAddress address, Security security) {
        try (SpaceClient client = SpaceClient.connect(address.server(), security, PATIENCE)) {
            TupleSpace served = client.space(address.name()).as(System.getProperty("user.name", ""));
            space.complete(served);
            for (Snapshot shown = null; !closed; Thread.sleep(REFRESH)) {
                shown = refresh(served, shown);
            }
        } catch (IOException | SpaceException e) {
            tell(() -> observer.failed(String.valueOf(e.getMessage())));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private @Nullable Snapshot refresh(TupleSpace served, @Nullable Snapshot shown) {
        try {
            Snapshot now = served.snapshot(MOST_ROWS);
            if (!Objects.equals(now, shown)) {
                tell(() -> observer.changed(now));
            }
            return now;
        } catch (SpaceException e) {
            tell(() -> observer.lost(String.valueOf(e.getMessage())));
            return null;
        }
    }

    /** Starts an action once the space has been shown, and reports how it ended. One runs at a time. */
    void perform(Action action, Consumer<String> report) {
        threads.execute(() -> {
            performer = Thread.currentThread();
            String outcome = outcome(action);
            performer = null;
            tell(() -> report.accept(outcome));
        });
    }

    private String outcome(Action action) {
        try {
            return action.on(space.join());
        } catch (InterruptedException e) {
            return "Stopped waiting. Nothing was taken.";
        } catch (SpaceException e) {
            return "Failed: " + e.getMessage() + ".";
        }
    }

    /** Ends the action's wait for a tuple. */
    void stopWaiting() {
        Thread thread = performer;
        if (thread != null) {
            thread.interrupt();
        }
    }

    private void tell(Runnable news) {
        if (!closed) {
            ui.execute(() -> {
                if (!closed) {
                    news.run();
                }
            });
        }
    }

    @Override
    public void close() {
        closed = true;
        threads.shutdownNow();
    }
}
