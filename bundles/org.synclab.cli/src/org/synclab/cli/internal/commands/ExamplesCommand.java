package org.synclab.cli.internal.commands;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.synclab.charts.report.Words;
import org.synclab.cli.internal.JsonTask;
import org.synclab.cli.internal.Output;
import org.synclab.examples.ExampleLibrary;
import org.synclab.lab.Catalog;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** Writes the example library. */
@Command(
        name = "examples",
        description = "Writes the example library to a folder. Files that you have changed are kept.")
public final class ExamplesCommand extends JsonTask {
    @Parameters(paramLabel = "DIR", description = "The folder, which is made if need be.")
    private Path folder = Path.of("");

    @Override
    public Integer call() throws IOException {
        ExampleLibrary library = ExampleLibrary.builtIn();
        for (Catalog.Plugin plugin : session().lab().catalog().plugins()) {
            library = library.with(plugin.name(), plugin.examplesByPath());
        }
        ExampleLibrary.Written result = library.writeTo(folder);
        result.kept().forEach(file -> err().println(file + ": warning: you have changed this file, so it is kept"));
        if (wantsJson()) {
            printJson(Output.object(
                    "written",
                    names(result.written()),
                    "unchanged",
                    names(result.unchanged()),
                    "kept",
                    names(result.kept())));
        } else {
            out().println("Wrote " + Words.count(result.written().size(), "file") + " to " + folder
                    + (result.unchanged().isEmpty()
                            ? ""
                            : "; " + result.unchanged().size() + " were there already") + ".");
            out().println("Try: synclab run " + folder.resolve(ExampleLibrary.FIRST));
        }
        return OK;
    }

    private static List<String> names(List<Path> files) {
        return files.stream().map(Path::toString).toList();
    }
}
