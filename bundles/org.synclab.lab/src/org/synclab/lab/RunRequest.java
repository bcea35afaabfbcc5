package org.synclab.lab;

import java.util.Locale;
import java.util.function.Consumer;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.transport.Endpoint;
import org.synclab.transport.Security;

/**
 * How to run a scenario once.
 *
 * @param mode simulated or live
 * @param seed the seed of all random choices
 * @param steps how many steps at most
 * @param workers over sockets, among how many worker processes to spread the run; 0 keeps it in this one
 * @param listen over sockets, where the workers join from elsewhere instead of being started; or null
 */
public record RunRequest(
        Mode mode,
        long seed,
        long steps,
        int workers,
        @Nullable Listen listen) {
    /** What drives a run. */
    public enum Mode {
        /** Virtual time and a seed. */
        SIM,
        /** Real threads. */
        THREADS,
        /** Real threads that talk over TCP. */
        SOCKETS;

        /** The name on the command line and in traces. */
        public String word() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** The address at which workers join, what they must show, and who is told the address once it is open. */
    public record Listen(Endpoint endpoint, Security security, Consumer<Endpoint> announce) {}

    /** The same in another mode. */
    public RunRequest withMode(Mode other) {
        return new RunRequest(other, seed, steps, workers, listen);
    }

    /** The same with another seed. */
    public RunRequest withSeed(long other) {
        return new RunRequest(mode, other, steps, workers, listen);
    }

    /** The same with another limit on steps. */
    public RunRequest withSteps(long other) {
        return new RunRequest(mode, seed, other, workers, listen);
    }

    /** The same with worker processes. */
    public RunRequest withWorkers(int count, @Nullable Listen at) {
        return new RunRequest(mode, seed, steps, count, at);
    }
}
