package org.synclab.cli.internal.plugins;

import java.util.List;

/** Lists this package's commands. */
public final class PluginCommands {
    /** The top-level commands. */
    public static final List<Class<?>> ALL = List.of(PluginCommand.class);

    private PluginCommands() {}
}
