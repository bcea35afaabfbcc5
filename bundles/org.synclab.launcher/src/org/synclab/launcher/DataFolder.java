package org.synclab.launcher;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;

/**
 * All that SyncLab keeps for a user: {@code workspace}, {@code plugins}, and under {@code builds} a cache for each
 * build.
 */
record DataFolder(Path folder) {
    private static final Duration CACHE_LIFETIME = Duration.ofDays(30);

    /** Finds the folder, and names it to the rest of SyncLab in the property {@code synclab.home}. */
    static DataFolder current() {
        String given = System.getProperty("synclab.home");
        Path folder = given != null ? Path.of(given) : locate(System.getProperty("os.name"), System.getenv());
        System.setProperty("synclab.home", folder.toAbsolutePath().toString());
        return new DataFolder(folder.toAbsolutePath());
    }

    static Path locate(String system, Map<String, String> environment) {
        Path user = variable(environment, "HOME", Path.of(System.getProperty("user.home")));
        Path standard;
        if (system.startsWith("Windows")) {
            standard = variable(environment, "LOCALAPPDATA", user).resolve("SyncLab");
        } else if (system.startsWith("Mac")) {
            standard = user.resolve("Library/Application Support/SyncLab");
        } else {
            standard = variable(environment, "XDG_DATA_HOME", user.resolve(".local/share"))
                    .resolve("synclab");
        }
        return variable(environment, "SYNCLAB_HOME", standard);
    }

    private static Path variable(Map<String, String> environment, String name, Path otherwise) {
        String value = environment.getOrDefault(name, "");
        return value.isEmpty() ? otherwise : Path.of(value);
    }

    /** Collects what update sites have brought, and returns the cache of that build. */
    Path prepare(String buildId) throws IOException {
        Path builds = folder.resolve("builds");
        Path cache = builds.resolve(buildId);
        boolean isNew = !Files.isDirectory(cache);
        Files.createDirectories(cache);
        Files.setLastModifiedTime(cache, FileTime.from(Instant.now()));
        for (Path build : Folders.list(builds, "*")) {
            try {
                new UpdateArea(build).moveBundlesTo(folder.resolve("plugins"));
                if (isNew && isAbandoned(build)) {
                    Folders.delete(build);
                }
            } catch (NoSuchFileException e) {
                // A process that started at the same moment has done it.
            }
        }
        return cache;
    }

    private static boolean isAbandoned(Path build) throws IOException {
        return Files.getLastModifiedTime(build)
                .toInstant()
                .isBefore(Instant.now().minus(CACHE_LIFETIME));
    }

    /** Reports that the folder is of no use, and returns the exit status. */
    int refuse(IOException cause) {
        System.err.println("synclab: error: cannot use the data folder " + folder + " ("
                + cause.getClass().getSimpleName() + ": " + cause.getMessage()
                + "). Set SYNCLAB_HOME to a folder that you can write to.");
        return 2;
    }
}
