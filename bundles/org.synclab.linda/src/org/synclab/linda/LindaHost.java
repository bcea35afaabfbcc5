package org.synclab.linda;

import java.util.function.Function;
import org.synclab.linda.internal.live.Host;
import org.synclab.space.TupleSpace;

/** Runs processes of a live run on virtual threads, here or in a worker. */
public final class LindaHost {
    private LindaHost() {}

    /**
     * Starts each process that the run assigns to this host, and returns when the run is over.
     *
     * @param program compiled from the same sources and params as the run's
     * @param spaces gives each of the run's spaces by its name
     * @throws SpaceException if the spaces cannot be reached any more
     */
    public static void serve(LindaProgram program, Function<String, ? extends TupleSpace> spaces, int host)
            throws InterruptedException {
        new Host(program.code(), spaces).serve(host);
    }
}
