package org.synclab.cli.internal.live;

import java.io.IOException;
import java.io.PrintWriter;
import java.util.Set;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.charts.report.Words;
import org.synclab.cli.internal.Refusal;
import org.synclab.cli.internal.space.Credentials;
import org.synclab.lab.RunRequest;
import org.synclab.live.Hiring;
import org.synclab.transport.Endpoint;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options of {@code run} that choose its workers. */
public final class WorkerOptions {
    private static final Set<String> EVERYWHERE = Set.of("0.0.0.0", "::");

    @Option(names = "--workers", paramLabel = "N", description = "Spreads a run over sockets among N child processes.")
    private @Nullable Integer workers;

    @Option(
            names = "--listen",
            paramLabel = "HOST:PORT",
            description = "Starts no children, but waits here until N 'synclab worker's have joined (1 by default).")
    private @Nullable String listen;

    @Mixin
    private Credentials.Listening credentials = new Credentials.Listening();

    /** The request in the given mode and with these options, which imply sockets if no mode is given. */
    public RunRequest applyTo(RunRequest request, RunRequest.@Nullable Mode mode, PrintWriter announcements)
            throws IOException {
        if (workers == null && listen == null) {
            return mode == null ? request : request.withMode(mode);
        }
        if (mode != null && mode != RunRequest.Mode.SOCKETS) {
            throw new Refusal("--workers and --listen need --mode sockets");
        }
        int count = workers instanceof Integer given ? given : 1;
        if (count < 1 || count > Hiring.MAX_WORKERS) {
            throw new Refusal("--workers must be from 1 to " + Hiring.MAX_WORKERS + ", not " + count);
        }
        RunRequest overSockets = request.withMode(RunRequest.Mode.SOCKETS);
        if (!(listen instanceof String address)) {
            return overSockets.withWorkers(count, null);
        }
        Endpoint endpoint = WorkerCommand.endpoint(address);
        return overSockets.withWorkers(
                count,
                new RunRequest.Listen(
                        endpoint,
                        credentials.securityFor(endpoint),
                        open -> announcements.println(
                                "listening on " + open + " for " + Words.count(count, "worker") + ": synclab worker "
                                        + (EVERYWHERE.contains(open.host()) ? "THIS-MACHINE:" + open.port() : open))));
    }
}
