package org.synclab.launcher;

import java.io.IOException;
import java.nio.file.Path;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleException;
import org.osgi.framework.launch.Framework;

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
            Framework framework = CachedFramework.open(installation, slot);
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

    private static Bundle bundle(Framework framework, String name) {
        for (Bundle bundle : framework.getBundleContext().getBundles()) {
            if (name.equals(bundle.getSymbolicName())) {
                return bundle;
            }
        }
        throw new IllegalStateException("the installation lacks the bundle " + name);
    }
}
