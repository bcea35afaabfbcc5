package org.synclab.launcher;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.eclipse.osgi.launch.Equinox;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleException;
import org.osgi.framework.Constants;
import org.osgi.framework.launch.Framework;
import org.osgi.framework.wiring.FrameworkWiring;

/**
 * Runs a command in a small Equinox: the core bundles and Declarative Services, with no extension registry, workspace
 * or user interface.
 */
public final class CommandLauncher {
    private static final String COMMAND_LINE = "org.synclab.cli";
    private static final String SERVICE_RUNTIME = "org.apache.felix.scr";

    private CommandLauncher() {}

    public static void main(String[] args) {
        DataFolder data = DataFolder.current();
        try {
            Installation installation = Installation.current();
            Path slot = Slot.claimFirstFree(data.prepare(installation.buildId()).resolve("commands"));
            Framework framework = open(installation, slot);
            Bundle commandLine = bundle(framework, COMMAND_LINE);
            call(commandLine, ".internal.Warmup", "start", args);
            bundle(framework, SERVICE_RUNTIME).start(Bundle.START_TRANSIENT);
            call(commandLine, ".Main", "main", args);
        } catch (IOException e) {
            data.refuse(e);
        } catch (ReflectiveOperationException | BundleException | InterruptedException | RuntimeException e) {
            e.printStackTrace();
        } finally {
            // A command exits by itself. After a failure, Equinox's threads would keep the process alive.
            System.exit(2);
        }
    }

    private static void call(Bundle bundle, String type, String method, String[] args)
            throws ReflectiveOperationException {
        bundle.loadClass(COMMAND_LINE + type).getMethod(method, String[].class).invoke(null, (Object) args);
    }

    private static Framework open(Installation installation, Path slot)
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
            fresh.getBundleContext().installBundle("reference:file:" + jar);
        }
        fresh.adapt(FrameworkWiring.class).resolveBundles(null);
        // Stopping saves the wiring. Commands end without stopping, which is quicker.
        stop(fresh);
        Files.createFile(ready);
        return start(storage);
    }

    private static Framework start(Path storage) throws BundleException {
        Framework framework = new Equinox(Map.of(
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
                "ext"));
        framework.start();
        return framework;
    }

    private static void stop(Framework framework) throws BundleException, InterruptedException {
        framework.stop();
        framework.waitForStop(0);
    }

    private static Bundle bundle(Framework framework, String name) {
        for (Bundle bundle : framework.getBundleContext().getBundles()) {
            if (name.equals(bundle.getSymbolicName())) {
                return bundle;
            }
        }
        throw new IllegalStateException("the installation lacks the bundle " + name);
    }
}
