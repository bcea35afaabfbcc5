package org.synclab.plugins.internal;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.jar.Manifest;
import org.synclab.plugins.PluginException;

/** Reads the OSGi headers of a manifest. */
public final class Manifests {
    private Manifests() {}

    /** The symbolic name, which is safe to use as a file name. */
    public static String id(Manifest manifest) throws PluginException {
        List<String> names = names(manifest, "Bundle-SymbolicName");
        if (names.isEmpty()) {
            throw new PluginException("it is not a plugin: its manifest has no Bundle-SymbolicName");
        }
        if (!names.getFirst().matches("[\\w-]+(\\.[\\w-]+)*")) {
            throw new PluginException("its Bundle-SymbolicName may hold only letters, digits, dashes and dots");
        }
        return names.getFirst();
    }

    public static String version(Manifest manifest) {
        return Objects.toString(manifest.getMainAttributes().getValue("Bundle-Version"), "0.0.0")
                .strip();
    }

    /** The name that each clause of the header starts with. */
    public static List<String> names(Manifest manifest, String header) {
        String value = Objects.toString(manifest.getMainAttributes().getValue(header), "");
        return Arrays.stream(value.replaceAll("\"[^\"]*\"", "").split(","))
                .map(clause -> clause.replaceFirst(";.*", "").strip())
                .filter(name -> !name.isEmpty())
                .toList();
    }
}
