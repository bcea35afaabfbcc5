package org.synclab.ui.views;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.eclipse.core.runtime.Platform;
import org.synclab.files.AtomicFiles;
import org.synclab.lab.AlgorithmInfo;
import org.synclab.lab.Catalog;
import org.synclab.lab.Lab;
import org.synclab.plugins.Plugin;
import org.synclab.plugins.PluginException;
import org.synclab.plugins.Plugins;

/** The algorithms that are installed now. */
public final class Installed {
    private Installed() {}

    /** The user's data folder. */
    public static Path home() {
        String home = System.getProperty("synclab.home");
        return (home == null ? Platform.getLocation().toPath() : Path.of(home)).toAbsolutePath();
    }

    /** Writes a library's source as a read-only file, for an editor to show. */
    public static Path sourceFile(String name, String text) throws IOException {
        Path file = home().resolve("built-in").resolve(name);
        Files.createDirectories(file.getParent());
        file.toFile().setWritable(true);
        AtomicFiles.write(file, text);
        file.toFile().setReadOnly();
        return file;
    }

    /** An algorithm's entry in a list: the words that name it, and a mark if it is wrong. */
    public static String listed(String name, AlgorithmInfo algorithm) {
        return algorithm.isWrong() ? name + " (wrong on purpose)" : name;
    }

    /** A lab with them. Not for the UI thread. */
    public static Lab lab() {
        return new Lab(Plugins.catalog());
    }

    /** The plugins that come with SyncLab and are not installed. Not for the UI thread. */
    public static List<Catalog.Offer> offers() {
        List<String> installed = Plugins.list().stream().map(Plugin::id).toList();
        return Plugins.available().stream()
                .filter(offer -> !installed.contains(offer.id()))
                .toList();
    }

    /** Installs one of those, and gives its id. Not for the UI thread. */
    public static String install(Catalog.Offer offer) throws IOException {
        try {
            return Plugins.install(offer.jar()).id();
        } catch (PluginException refused) {
            throw new IOException(refused.getMessage(), refused);
        }
    }
}
