package org.synclab.cli.internal.commands;

import org.synclab.cli.internal.Refusal;
import org.synclab.cli.internal.Task;
import org.synclab.cli.internal.classroom.NewAlgorithmCommand;
import org.synclab.cli.internal.classroom.NewProtocolCommand;
import org.synclab.cli.internal.plugins.NewPluginCommand;
import picocli.CommandLine.Command;

/** The parent of the commands that write something to start from. */
@Command(
        name = "new",
        subcommands = {NewProtocolCommand.class, NewAlgorithmCommand.class, NewPluginCommand.class},
        description = "Writes a protocol, an algorithm in Java or a plugin to start from.")
public final class NewCommand extends Task {
    @Override
    public Integer call() {
        throw new Refusal(
                "say what to make: 'synclab new protocol NAME', 'synclab new algorithm NAME' or 'synclab new plugin ID'");
    }
}
