package org.synclab.cli.internal;

import java.util.List;
import java.util.Objects;
import org.synclab.cli.internal.classroom.AuditCommand;
import org.synclab.cli.internal.classroom.GradeCommand;
import org.synclab.cli.internal.classroom.GradeOneCommand;
import org.synclab.cli.internal.classroom.ParcelCommand;
import org.synclab.cli.internal.classroom.ServersCommand;
import org.synclab.cli.internal.commands.AlgorithmsCommand;
import org.synclab.cli.internal.commands.AssumptionsCommand;
import org.synclab.cli.internal.commands.CheckCommand;
import org.synclab.cli.internal.commands.CompletionCommand;
import org.synclab.cli.internal.commands.ExamplesCommand;
import org.synclab.cli.internal.commands.ExportCommand;
import org.synclab.cli.internal.commands.NewCommand;
import org.synclab.cli.internal.commands.ReplayCommand;
import org.synclab.cli.internal.commands.RunCommand;
import org.synclab.cli.internal.commands.SweepCommand;
import org.synclab.cli.internal.commands.TestCommand;
import org.synclab.cli.internal.live.WorkerCommand;
import org.synclab.cli.internal.plugins.PluginCommand;
import org.synclab.cli.internal.space.ServeCommand;
import org.synclab.cli.internal.space.SpaceCommand;
import picocli.CommandLine.Command;

/** Lists the subcommands. Reading a command's options takes time, so only the one that is asked for is read. */
final class Commands {
    private Commands() {}

    static List<Class<?>> neededFor(String firstArgument) {
        if (firstArgument.equals("--version") || firstArgument.equals("-V")) {
            return List.of();
        }
        List<Class<?>> all = List.of(
                RunCommand.class,
                CheckCommand.class,
                AssumptionsCommand.class,
                ReplayCommand.class,
                TestCommand.class,
                SweepCommand.class,
                ExportCommand.class,
                AlgorithmsCommand.class,
                ExamplesCommand.class,
                NewCommand.class,
                PluginCommand.class,
                GradeCommand.class,
                GradeOneCommand.class,
                AuditCommand.class,
                ParcelCommand.HandOut.class,
                ParcelCommand.HandIn.class,
                ServeCommand.class,
                SpaceCommand.class,
                WorkerCommand.class,
                ServersCommand.class,
                CompletionCommand.class,
                RehearseCommand.class);
        for (Class<?> command : all) {
            // The completion script describes all the others.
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
