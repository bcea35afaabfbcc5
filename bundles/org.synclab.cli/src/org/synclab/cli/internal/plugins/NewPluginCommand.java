package org.synclab.cli.internal.plugins;

import java.io.IOException;
import java.nio.file.Path;
import org.synclab.cli.internal.Output;
import org.synclab.plugins.PluginException;
import org.synclab.plugins.PluginTemplate;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Writes the folder of a new plugin. */
@Command(
        name = "plugin",
        description = "Writes the folder ID/: a plugin with one working algorithm, which has that id.")
public final class NewPluginCommand extends PluginCommand.Action {
    @Parameters(paramLabel = "ID", description = "Small letters, digits and dashes, such as my-mutex.")
    private String id = "";

    @Option(
            names = "--new-kind",
            description = "Poses a kind of problem of its own instead, with a referee and a protocol that solves it.")
    private boolean newKind;

    @Override
    void perform() throws PluginException, IOException {
        Path folder = newKind ? PluginTemplate.writeKind(Path.of(""), id) : PluginTemplate.write(Path.of(""), id);
        report(
                "Wrote " + folder + "/. Next: synclab plugin build " + folder,
                Output.object("folder", folder.toString()));
    }
}
