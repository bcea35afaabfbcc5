package org.synclab.workbench.internal.shell;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.eclipse.core.runtime.ILog;
import org.eclipse.core.runtime.preferences.InstanceScope;
import org.osgi.service.prefs.BackingStoreException;
import org.osgi.service.prefs.Preferences;
import org.synclab.ui.views.Installed;

/** What the workbench remembers from one start to the next. */
public final class Settings {
    /** This bundle's name, and the prefix of its ids. */
    public static final String BUNDLE = "org.synclab.workbench";

    private Settings() {}

    /** The user's data folder. */
    public static Path home() {
        return Installed.home();
    }

    /** Where the editable copies of the examples are. */
    public static Path examples() {
        return home().resolve("examples");
    }

    public static String text(String key, String absent) {
        return node().get(key, absent);
    }

    public static void setText(String key, String value) {
        node().put(key, value);
    }

    public static List<Path> paths(String key) {
        return text(key, "").lines().map(Path::of).toList();
    }

    public static void setPaths(String key, List<Path> paths) {
        setText(key, paths.stream().map(Path::toString).collect(Collectors.joining("\n")));
    }

    /** Writes the settings to disk. */
    public static void save() {
        try {
            node().flush();
        } catch (BackingStoreException e) {
            ILog.get().warn("The settings could not be saved", e);
        }
    }

    private static Preferences node() {
        return InstanceScope.INSTANCE.getNode(BUNDLE);
    }
}
