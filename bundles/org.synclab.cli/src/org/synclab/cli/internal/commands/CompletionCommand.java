package org.synclab.cli.internal.commands;

import org.synclab.cli.internal.Task;
import picocli.CommandLine.Command;

/** Prints a completion script. */
@Command(
        name = "completion",
        description = "Prints the completion script for bash and zsh: source <(synclab completion)")
public final class CompletionCommand extends Task {
    @Override
    public Integer call() {
        out().print(picocli.AutoComplete.bash("synclab", spec().root().commandLine()));
        return OK;
    }
}
