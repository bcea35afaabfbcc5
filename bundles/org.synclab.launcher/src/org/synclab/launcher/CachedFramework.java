package org.synclab.launcher;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.eclipse.osgi.launch.Equinox;
import org.osgi.framework.BundleException;
import org.osgi.framework.Constants;
import org.osgi.framework.launch.Framework;
import org.osgi.framework.wiring.FrameworkWiring;

/** Starts Equinox with the commands' bundles, which are installed and resolved only the first time. */
final class CachedFramework {
    private CachedFramework() {}

    static Framework open(Installation installation, Path slot)
            throws IOException, BundleException, InterruptedException {
        Path ready = slot.resolve("ready");
        Path storage = slot.resolve("storage");
        if (Files.exists(ready)) {
            Framework cached = start(storage);
            if (cached.getBundleContext().getBundles().length > 1) {
                return cached;
            }
            // Equinox drops its cache when that is damaged.
            stop(cached);
            Files.delete(ready);
        }
        Folders.delete(storage);
        Framework fresh = start(storage);
        for (Path jar : installation.commandBundles()) {
            fresh.getBundleContext().installBundle(ClassPathBundles.SCHEME + jar);
        }
        fresh.adapt(FrameworkWiring.class).resolveBundles(null);
        // Stopping saves the wiring. Commands end without stopping, which is quicker.
        stop(fresh);
        Files.createFile(ready);
        return start(storage);
    }

    private static Framework start(Path storage) throws BundleException {
        Framework framework = new Equinox(
                Map.of(
                        Constants.FRAMEWORK_STORAGE,
                        storage.toString(),
                        // The slot is locked already.
                        "osgi.locking",
                        "none",
                        // As in the workbench: the JDK's own classes need not be imported.
                        "osgi.compatibility.bootdelegation",
                        "true",
                        "osgi.parentClassloader",
                        "ext",
                        "osgi.contextClassLoaderParent",
                        "ext"),
                new ClassPathBundles());
        framework.start();
        ClassPathBundles.runIn(framework.getBundleContext());
        return framework;
    }

    private static void stop(Framework framework) throws BundleException, InterruptedException {
        framework.stop();
        framework.waitForStop(0);
    }
}
