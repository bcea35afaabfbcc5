package org.synclab.workbench.internal.app;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipFile;
import org.eclipse.core.runtime.Platform;
import org.eclipse.equinox.app.IApplication;
import org.eclipse.equinox.app.IApplicationContext;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.swt.widgets.Display;
import org.eclipse.ui.PlatformUI;
import org.osgi.framework.FrameworkUtil;
import org.synclab.ui.views.Installed;
import org.synclab.workbench.internal.shell.Settings;

/** Opens the workbench, with the files named on the command line. */
@NonNullByDefault({})
public final class Application implements IApplication {
    private static final String LAID_OUT = "laidOut";

    @Override
    public Object start(IApplicationContext context) {

        String[] arguments = (String[]) context.getArguments().get(IApplicationContext.APPLICATION_ARGS);
        List<Path> files = Arrays.stream(arguments)
                .takeWhile(argument -> !argument.startsWith("-"))
                .map(Path::of)
                .toList();
        loadPluginsThatExtendTheWindow();
        forgetALayoutOfOtherViews();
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

    /** The platform keeps the layout. One from before an upgrade, or a change of plugins, would lack views or name lost ones. */
    private static void forgetALayoutOfOtherViews() {
        String views = Stream.of(Platform.getExtensionRegistry().getConfigurationElementsFor("org.eclipse.ui.views"))
                .map(view -> view.getAttribute("id"))
                .filter(Objects::nonNull)
                .sorted()
                .collect(Collectors.joining(
                        " ", FrameworkUtil.getBundle(Application.class).getVersion() + " ", ""));
        System.setProperty("clearPersistedState", Boolean.toString(!views.equals(Settings.text(LAID_OUT, ""))));
        Settings.setText(LAID_OUT, views);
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
