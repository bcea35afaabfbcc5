package org.synclab.plugins.internal;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipInputStream;
import org.synclab.plugins.PluginException;

/** Measures a jar by unpacking it, before anything parses it. The sizes that a jar states for itself may be false. */
final class Contents {
    private static final int MOST_MB = 200;
    private static final int MOST_FILE_MB = 50;
    private static final int MOST_DESCRIPTOR_MB = 1;
    private static final int MOST_FILES = 50_000;
    private static final int MOST_DEPTH = 3;

    /** The files that the framework parses when it installs a bundle. */
    private static final Pattern DESCRIPTOR =
            Pattern.compile("(?i)(.*/)?MANIFEST\\.MF|OSGI-INF/.*|META-INF/services/.*");

    private final byte[] buffer = new byte[1 << 16];
    private long bytes;
    private int files;

    private Contents() {}

    /** Refuses a jar that holds too much, counting the jars within it. */
    static void requireModest(ZipFile jar) throws IOException, PluginException {
        Contents contents = new Contents();
        for (ZipEntry entry : Collections.list(jar.entries())) {
            try (InputStream content = jar.getInputStream(entry)) {
                contents.measure(entry.getName(), content, 1);
            }
        }
    }

    private void measure(String name, InputStream content, int depth) throws IOException, PluginException {
        if (++files > MOST_FILES) {
            throw new PluginException("it has more than " + MOST_FILES + " files");
        }
        boolean isJar = name.endsWith(".jar");
        int mostMb = DESCRIPTOR.matcher(name).matches() ? MOST_DESCRIPTOR_MB : MOST_FILE_MB;
        ByteArrayOutputStream kept = new ByteArrayOutputStream();
        long size = 0;
        for (int count = content.read(buffer); count >= 0; count = content.read(buffer)) {
            size += count;
            bytes += count;
            if (size > (long) mostMb << 20) {
                throw new PluginException("its file " + name + " unpacks to more than " + mostMb + " MB");
            } else if (bytes > (long) MOST_MB << 20) {
                throw new PluginException("it unpacks to more than " + MOST_MB + " MB");
            } else if (isJar) {
                kept.write(buffer, 0, count);
            }
        }
        if (isJar) {
            measureNested(kept.toByteArray(), depth + 1);
        }
    }

    private void measureNested(byte[] jar, int depth) throws IOException, PluginException {
        if (depth > MOST_DEPTH) {
            throw new PluginException("its jars are nested more than " + MOST_DEPTH + " deep");
        }
        try (ZipInputStream entries = new ZipInputStream(new ByteArrayInputStream(jar), StandardCharsets.ISO_8859_1)) {
            for (ZipEntry entry = entries.getNextEntry(); entry != null; entry = entries.getNextEntry()) {
                measure(entry.getName(), entries, depth);
            }
        }
    }
}
