package org.synclab.cli.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.synclab.cli.internal.classroom.ClassroomCommands;
import org.synclab.cli.internal.commands.AlgorithmsCommand;
import org.synclab.cli.internal.commands.CheckCommand;
import org.synclab.cli.internal.commands.CompletionCommand;
import org.synclab.cli.internal.commands.ExamplesCommand;
import org.synclab.cli.internal.commands.ExportCommand;
import org.synclab.cli.internal.commands.NewCommand;
import org.synclab.cli.internal.commands.ReplayCommand;
import org.synclab.cli.internal.commands.RunCommand;
import org.synclab.cli.internal.commands.SweepCommand;
import org.synclab.cli.internal.commands.TestCommand;
import org.synclab.cli.internal.live.LiveCommands;
import org.synclab.cli.internal.plugins.PluginCommands;
import org.synclab.cli.internal.space.SpaceCommands;
import picocli.CommandLine.Command;

/** Lists the subcommands. Reading a command's annotations takes time, so only the one that is asked for is read. */
final class Commands {
    private Commands() {}

    static List<Class<?>> neededFor(String firstArgument) {
        if (firstArgument.equals("--version") || firstArgument.equals("-V")) {
            return List.of();
        }
        List<Class<?>> all = new ArrayList<>(List.of(
                RunCommand.class,
                CheckCommand.class,
                ReplayCommand.class,
                TestCommand.class,
                SweepCommand.class,
                ExportCommand.class,
                AlgorithmsCommand.class,
                ExamplesCommand.class,
                NewCommand.class));
        all.addAll(ClassroomCommands.ALL);
        all.addAll(SpaceCommands.ALL);
        all.addAll(LiveCommands.ALL);
        all.addAll(PluginCommands.ALL);
        all.add(CompletionCommand.class);
        for (Class<?> command : all) {
            if (command != CompletionCommand.class
                    && Objects.requireNonNull(command.getAnnotation(Command.class))
                            .name()
                            .equals(firstArgument)) {
                return List.of(command);
            }
        }
        return all;
    }
}
