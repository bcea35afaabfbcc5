package org.synclab.launcher;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;

/**
 * The part of a build's cache that the workbench runs from, and that Install New Software writes to.
 *
 * <p>p2 ties what it installs to one build, and only the workbench would load it. So its bundles are moved among the
 * user's plugins, and p2 starts afresh.
 */
record UpdateArea(Path build) {
    Path folder() {
        return build.resolve("workbench");
    }

    Path configuration() {
        return folder().resolve("configuration");
    }

    /** p2 writes this list when an installation has succeeded. */
    private Path bundleList() {
        return folder().resolve(Installation.BUNDLE_LIST);
    }

    void moveBundlesTo(Path plugins) throws IOException {
        if (!Files.exists(bundleList())) {
            return;
        }
        for (String line : Files.readAllLines(bundleList())) {
            String[] fields = line.split(",");
            if (fields.length < 2) {
                continue;
            }
            Path jar = folder().resolve("plugins").resolve(fields[0] + "_" + fields[1] + ".jar");
            if (Files.exists(jar)) {
                Files.createDirectories(plugins);
                Files.move(jar, plugins.resolve(fields[0] + ".jar"), StandardCopyOption.ATOMIC_MOVE);
            }
        }
    }

    /** Makes p2 forget the bundles that were moved away. */
    void reset() throws IOException {
        if (Files.exists(bundleList())) {
            Folders.delete(folder());
        }
    }
}
