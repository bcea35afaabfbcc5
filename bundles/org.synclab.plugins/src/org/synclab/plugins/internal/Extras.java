package org.synclab.plugins.internal;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.jar.JarFile;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.lab.Catalog;
import org.synclab.lab.Shipment;
import org.synclab.plugins.PluginException;
import org.synclab.protocol.Site;

/** The plugins that come with SyncLab and are not part of it: the jars in the installation's folder {@code extras}. */
public final class Extras {
    private static @Nullable List<Catalog.Offer> offers;

    private Extras() {}

    /** What each of them would bring, in order of file name. None of their code runs. */
    public static synchronized List<Catalog.Offer> offers() {
        List<Catalog.Offer> known = offers;
        if (known == null) {
            Path folder = Path.of(System.getProperty("synclab.launcher", "")).resolveSibling("extras");
            known = Jar.filesIn(folder).stream()
                    .map(Extras::offer)
                    .flatMap(Optional::stream)
                    .toList();
            offers = known;
        }
        return known;
    }

    private static Optional<Catalog.Offer> offer(Path file) {
        try (URLClassLoader classes =
                        new URLClassLoader(new URL[] {file.toUri().toURL()}, Site.class.getClassLoader());
                JarFile opened = new JarFile(file.toFile(), false)) {
            Jar jar = Jar.read(file);
            Shipment shipment = jar.shipment(classes);
            return Optional.of(new Catalog.Offer(
                    jar.id(),
                    jar.version(),
                    Objects.toString(opened.getManifest().getMainAttributes().getValue("Bundle-Name"), ""),
                    file,
                    shipment.protocolIds(),
                    shipment.kinds().stream().map(Shipment::kindOf).toList(),
                    shipment.kinds().stream().map(Class::getSimpleName).toList()));
        } catch (IOException | PluginException | IllegalArgumentException damaged) {
            // Installing it by its path gives the reason.
            return Optional.empty();
        }
    }
}
