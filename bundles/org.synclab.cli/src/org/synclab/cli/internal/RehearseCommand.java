package org.synclab.cli.internal;

import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** Runs several commands in one process, for the build to record which classes they load. */
@Command(name = "rehearse", hidden = true, description = "Is started by the build.")
final class RehearseCommand extends Task {
    @Parameters(paramLabel = "LINE", description = "A command and its arguments, with spaces between them.")
    private List<String> lines = new ArrayList<>();

    @Override
    public Integer call() {
        return lines.stream()
                .mapToInt(line -> Synclab.execute(line.split(" "), session()))
                .max()
                .orElse(OK);
    }
}
