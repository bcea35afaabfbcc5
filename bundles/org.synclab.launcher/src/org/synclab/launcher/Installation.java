package org.synclab.launcher;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.CRC32;

/** The unpacked product, which is only ever read. */
record Installation(Path folder) {
    static final String BUNDLE_LIST = "configuration/org.eclipse.equinox.simpleconfigurator/bundles.info";

    private static final List<String> COMMAND_FEATURES =
            List.of("org.synclab.core.feature", "org.synclab.algorithms.feature");

    static Installation current() {
        Path script = Path.of(System.getProperty("synclab.launcher")).toAbsolutePath();
        return new Installation(Objects.requireNonNull(script.getParent()));
    }

    /** Differs by build, by copy of a build and by Java, as Equinox's caches hold paths and the JDK's packages. */
    String buildId() throws IOException {
        Path bundles = folder.resolve(BUNDLE_LIST);
        CRC32 sum = new CRC32();
        sum.update(Files.readAllBytes(bundles));
        sum.update(folder.toString().getBytes(StandardCharsets.UTF_8));
        sum.update(Runtime.version().feature());
        return Long.toHexString(sum.getValue())
                .concat(Long.toHexString(Files.getLastModifiedTime(bundles).toMillis()));
    }

    /** The bundles that commands need. No bundle of the user interface is among them. */
    List<Path> commandBundles() throws IOException {
        Pattern plugin = Pattern.compile("<plugin\\s+id=\"([^\"]+)\"[^>]*?\\sversion=\"([^\"]+)\"");
        List<Path> bundles = new ArrayList<>();
        for (String id : COMMAND_FEATURES) {
            for (Path feature : Folders.list(folder.resolve("features"), id + "_*")) {
                Matcher entry = plugin.matcher(Files.readString(feature.resolve("feature.xml")));
                while (entry.find()) {
                    bundles.add(folder.resolve("plugins").resolve(entry.group(1) + "_" + entry.group(2) + ".jar"));
                }
            }
        }
        return bundles;
    }
}
