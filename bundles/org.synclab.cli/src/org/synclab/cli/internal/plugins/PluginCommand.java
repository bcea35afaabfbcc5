package org.synclab.cli.internal.plugins;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.synclab.cli.internal.JsonTask;
import org.synclab.cli.internal.Output;
import org.synclab.cli.internal.Refusal;
import org.synclab.cli.internal.Task;
import org.synclab.lab.Catalog;
import org.synclab.language.Names;
import org.synclab.plugins.Plugin;
import org.synclab.plugins.PluginException;
import org.synclab.plugins.Plugins;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** The parent of the commands that manage plugins. */
@Command(
        name = "plugin",
        description = "Builds, installs, lists and removes plugins.",
        subcommands = {
            PluginCommand.Available.class,
            PluginCommand.Build.class,
            PluginCommand.Install.class,
            PluginCommand.Listing.class,
            PluginCommand.Remove.class
        })
public final class PluginCommand extends Task {
    @Override
    public Integer call() {
        throw new Refusal("say what to do: 'synclab plugin' takes available, build, install, list or remove");
    }

    /** Does one thing, and reports it in a line or as JSON. */
    abstract static class Action extends JsonTask {
        abstract void perform() throws PluginException, IOException;

        @Override
        public Integer call() throws IOException {
            try {
                perform();
                return OK;
            } catch (PluginException e) {
                throw new Refusal(e.place().orElse("synclab"), e.problem());
            }
        }

        final void report(String line, Object value) {
            if (wantsJson()) {
                printJson(value);
            } else {
                out().println(line);
            }
        }
    }

    @Command(name = "available", description = "Lists the plugins that come with SyncLab, which install by their id.")
    static final class Available extends Action {
        @Override
        void perform() {
            List<Catalog.Offer> offers = Plugins.available();
            List<String> installed = Plugins.list().stream().map(Plugin::id).toList();
            if (wantsJson() || offers.isEmpty()) {
                report(
                        "No plugins come with this installation.",
                        offers.stream()
                                .map(offer -> Output.object(
                                        "id",
                                        offer.id(),
                                        "version",
                                        offer.version(),
                                        "description",
                                        offer.description(),
                                        "algorithms",
                                        offer.algorithms(),
                                        "installed",
                                        installed.contains(offer.id())))
                                .toList());
                return;
            }
            Output.table(
                    out(),
                    "",
                    offers.stream()
                            .flatMap(offer -> Stream.of(
                                    List.of(
                                            offer.id(),
                                            offer.description()
                                                    + (installed.contains(offer.id()) ? " (installed)" : "")),
                                    List.of("", "  " + String.join(", ", offer.algorithms()))))
                            .toList());
            out().println("'synclab plugin install ID' installs one.");
        }
    }

    @Command(name = "build", description = "Compiles a plugin's folder into a jar, and prints the jar's path.")
    static final class Build extends Action {
        @Parameters(paramLabel = "DIR", description = "A folder such as 'synclab new plugin' writes.")
        private Path folder = Path.of("");

        @Override
        void perform() throws PluginException {
            String jar = Plugins.build(folder).toAbsolutePath().normalize().toString();
            report(jar, Output.object("jar", jar));
        }
    }

    @Command(name = "install", description = "Installs a plugin for this user, in place of any with its id.")
    static final class Install extends Action {
        @Parameters(paramLabel = "FILE|ID", description = "The plugin's jar, or an id that 'plugin available' lists.")
        private Path jar = Path.of("");

        @Override
        void perform() throws PluginException {
            Plugin plugin = Plugins.install(
                    Files.isRegularFile(jar) ? jar : offered(jar.toString()).orElse(jar));
            report("Installed " + plugin.id() + " " + plugin.version() + ", " + state(plugin) + ".", describe(plugin));
        }

        /** The jar of the plugin with that id, or with an algorithm of that id. */
        private static Optional<Path> offered(String id) throws PluginException {
            List<Catalog.Offer> offers = Plugins.available();
            Optional<Path> found = offers.stream()
                    .filter(offer -> offer.id().equals(id) || offer.algorithms().contains(id))
                    .map(Catalog.Offer::jar)
                    .findFirst();
            if (found.isEmpty() && id.matches("[\\w-]+") && !Files.exists(Path.of(id))) {
                throw new PluginException("no plugin '" + id + "' comes with SyncLab, and there is no such file"
                        + Names.didYouMean(
                                id, offers.stream().map(Catalog.Offer::id).toList()));
            }
            return found;
        }
    }

    @Command(name = "list", description = "Lists the installed plugins, and says why any does not work.")
    static final class Listing extends Action {
        @Override
        void perform() {
            List<Plugin> plugins = Plugins.list();
            if (wantsJson() || plugins.isEmpty()) {
                report(
                        "No plugins are installed.",
                        plugins.stream().map(PluginCommand::describe).toList());
            } else {
                Output.table(
                        out(),
                        "",
                        plugins.stream()
                                .map(plugin -> List.of(plugin.id(), plugin.version(), state(plugin)))
                                .toList());
            }
        }
    }

    @Command(name = "remove", description = "Removes a plugin.")
    static final class Remove extends Action {
        @Parameters(paramLabel = "ID", description = "The id of the plugin, or of one of its algorithms.")
        private String id = "";

        @Override
        void perform() throws PluginException {
            Plugin plugin = Plugins.remove(id);
            report("Removed " + plugin.id() + ".", describe(plugin));
        }
    }

    private static String state(Plugin plugin) {
        return plugin.problem()
                .map(problem -> "not in use: " + problem)
                .orElse(
                        plugin.algorithms().isEmpty()
                                ? "with no algorithm"
                                : "with " + String.join(", ", plugin.algorithms()));
    }

    private static Object describe(Plugin plugin) {
        return Output.object(
                "id", plugin.id(),
                "version", plugin.version(),
                "file", plugin.file().toString(),
                "algorithms", plugin.algorithms(),
                "problem", plugin.problem().orElse(null));
    }
}
