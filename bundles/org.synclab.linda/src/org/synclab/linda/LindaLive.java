package org.synclab.linda;

import java.io.IOException;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.engine.Model;
import org.synclab.engine.Run;
import org.synclab.engine.Watcher;
import org.synclab.linda.internal.live.Conductor;
import org.synclab.linda.internal.live.SocketHosting;
import org.synclab.linda.internal.live.ThreadHosting;
import org.synclab.trace.Origin;

/**
 * Live runs: each process is a virtual thread that works on a real tuple space, and sleeps for milliseconds. The space
 * reports its operations in the order in which they took effect. They are replayed in the engine as they come, which
 * gives the trace and the verdict, and tells for certain when the run is over.
 */
public final class LindaLive {
    private LindaLive() {}

    /**
     * How a live run went.
     *
     * @param run the run as far as it went
     * @param failure why it broke off through no fault of the scenario, or null
     */
    public record Result(Run run, @Nullable String failure) {}

    /** Processes that use the space directly. */
    public static Hosting threads(LindaProgram program) {
        return new ThreadHosting(program.code());
    }

    /** Processes that are clients of a space server on the loopback address. */
    public static Hosting sockets(LindaProgram program) {
        return new SocketHosting(program.code());
    }

    /**
     * One run of at most that many steps after the start. Nothing of it is left running on return.
     *
     * @param model the program's, with its invariants
     * @throws IOException if the hosts cannot be started
     */
    public static Result run(
            LindaProgram program, Model model, Origin origin, long maxSteps, Hosting hosting, Watcher watcher)
            throws IOException {
        return new Conductor(program.code(), model, origin, maxSteps, watcher).run(hosting);
    }
}
