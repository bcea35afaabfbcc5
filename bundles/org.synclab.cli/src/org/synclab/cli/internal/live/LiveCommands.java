package org.synclab.cli.internal.live;

import java.util.List;

/** Lists this package's commands. */
public final class LiveCommands {
    /** The top-level commands. */
    public static final List<Class<?>> ALL = List.of(WorkerCommand.class);

    private LiveCommands() {}
}
