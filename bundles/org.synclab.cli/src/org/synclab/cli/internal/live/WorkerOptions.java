package org.synclab.cli.internal.live;

import org.eclipse.jdt.annotation.Nullable;
import org.synclab.lab.RunRequest;

/** The options of {@code run} that choose its workers. */
@picocli.CommandLine.Command
public final class WorkerOptions {
    /** The request in the given mode, if there is one, and with these options. */
    public RunRequest applyTo(RunRequest request, RunRequest.@Nullable Mode mode) {
        return mode == null ? request : request.withMode(mode);
    }
}
