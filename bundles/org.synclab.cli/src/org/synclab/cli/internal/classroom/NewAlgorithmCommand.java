package org.synclab.cli.internal.classroom;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.synclab.cli.internal.Refusal;
import org.synclab.cli.internal.Task;
import org.synclab.compiler.AlgorithmTemplate;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Writes a Java file and a scenario to start from. */
@Command(name = "algorithm", description = "Writes NAME.java, a small correct algorithm, and NAME.scenario here.")
public final class NewAlgorithmCommand extends Task {
    @Parameters(paramLabel = "NAME", description = "The Java class's name, such as MyMutex.")
    private String name = "";

    @Option(names = "--kind", paramLabel = "mutex|rpc", description = "Mutual exclusion (default), or remote calls.")
    private AlgorithmTemplate kind = AlgorithmTemplate.MUTEX;

    @Override
    public Integer call() throws IOException {
        String className = name.replaceFirst("\\.java$", "");
        kind.objectTo(className).ifPresent(objection -> {
            throw new Refusal(objection);
        });
        List<Path> files = kind.writeTo(Path.of(""), className);
        out().println("Wrote " + files.getFirst() + " and " + files.getLast() + ".");
        out().println("Try: synclab test " + files.getLast());
        return OK;
    }
}
