package org.synclab.workbench.internal.app;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipFile;
import org.eclipse.equinox.app.IApplication;
import org.eclipse.equinox.app.IApplicationContext;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.swt.widgets.Display;
import org.eclipse.ui.PlatformUI;
import org.synclab.ui.views.Installed;
import org.synclab.workbench.internal.shell.Settings;

/** Opens the workbench, with the files named on the command line. */
@NonNullByDefault({})
public final class Application implements IApplication {
    @Override
    public Object start(IApplicationContext context) {
        // Each start lays the window out anew, so a view closed by mistake is never lost for good.
        System.setProperty("clearPersistedState", "true");
        System.setProperty("persistState", "false");
        String[] arguments = (String[]) context.getArguments().get(IApplicationContext.APPLICATION_ARGS);
        List<Path> files = Arrays.stream(arguments)
                .takeWhile(argument -> !argument.startsWith("-"))
                .map(Path::of)
                .toList();
        loadPluginsThatExtendTheWindow();
        Display display = PlatformUI.createDisplay();
        try {
            int result = PlatformUI.createAndRunWorkbench(display, new Advisor(files));
            return result == PlatformUI.RETURN_RESTART ? EXIT_RESTART : EXIT_OK;
        } finally {
            display.dispose();
        }
    }

    @Override
    public void stop() {
        if (PlatformUI.isWorkbenchRunning()) {
            PlatformUI.getWorkbench().getDisplay().syncExec(PlatformUI.getWorkbench()::close);
        }
    }

    /** The platform reads its menus once. Otherwise plugins are loaded in the background, when first needed. */
    private static void loadPluginsThatExtendTheWindow() {
        File[] jars = Settings.home().resolve("plugins").toFile().listFiles();
        if (jars != null && Stream.of(jars).anyMatch(Application::extendsTheWindow)) {
            Installed.lab();
        }
    }

    private static boolean extendsTheWindow(File jar) {
        try (ZipFile content = new ZipFile(jar)) {
            return content.getEntry("plugin.xml") != null;
        } catch (IOException e) {
            // The notice about broken plugins names it.
            return false;
        }
    }
}
