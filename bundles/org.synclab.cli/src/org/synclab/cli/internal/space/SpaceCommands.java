package org.synclab.cli.internal.space;

import java.util.List;

/** Lists this package's commands. */
public final class SpaceCommands {
    /** The top-level commands. */
    public static final List<Class<?>> ALL = List.of(ServeCommand.class, SpaceCommand.class);

    private SpaceCommands() {}
}
