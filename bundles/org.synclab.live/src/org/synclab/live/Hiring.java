package org.synclab.live;

import java.io.Closeable;
import java.io.IOException;
import java.util.List;
import java.util.function.Consumer;
import org.synclab.engine.Watcher;
import org.synclab.live.internal.Crew;
import org.synclab.live.internal.Note;
import org.synclab.trace.Origin;
import org.synclab.transport.Endpoint;
import org.synclab.transport.Security;

/**
 * How a run gets its workers.
 *
 * @param count how many
 * @param endpoint where they join
 * @param security what they must show
 * @param launcher starts them as children, unless they come by themselves
 */
public record Hiring(int count, Endpoint endpoint, Security security, Launcher launcher) {
    /** How many workers a run may have. */
    public static final int MAX_WORKERS = 64;

    /** Gets the workers going, once the run listens. */
    @FunctionalInterface
    public interface Launcher {
        /** Adds each child process that it starts to the list. They are ended with the run. */
        void launch(Endpoint listening, List<Process> children) throws IOException;
    }

    /**
     * Has workers join a run whose processes use a tuple-space server, and waits until each has loaded the scenario.
     *
     * @param spacePort that server's port, on the host where they join
     * @param lost is told why, from any thread, if a worker is gone before the result is closed
     */
    public Closeable forSpaceServer(Origin origin, int spacePort, Watcher watcher, Consumer<String> lost)
            throws IOException {
        Crew crew = new Crew(this, origin, spacePort, watcher, note -> {
            if (note instanceof Note.Trouble trouble) {
                lost.accept(trouble.reason());
            }
        });
        try {
            crew.awaitReady();
            return crew;
        } catch (IOException failure) {
            crew.close();
            throw failure;
        }
    }
}
