package org.synclab.plugins.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.synclab.plugins.PluginException;

class JarTest {
    private static final String MANIFEST = "META-INF/MANIFEST.MF";
    private static final byte[] HEADERS = "Bundle-SymbolicName: mine\n".getBytes(StandardCharsets.UTF_8);

    @TempDir
    Path folder;

    @Test
    void takesAJarWithALibraryAndALargeResource() throws Exception {
        byte[] library = zip(Map.of(MANIFEST, HEADERS));
        assertThat(read(Map.of(MANIFEST, HEADERS, "lib/a.jar", library, "table", megabytes(2)))
                        .id())
                .isEqualTo("mine");
    }

    @Test
    void refusesWhateverInflates() throws Exception {
        refuses(Map.of(MANIFEST, megabytes(2)), "MANIFEST.MF unpacks to more than 1 MB");
        refuses(Map.of("meta-inf/manifest.mf", megabytes(2)), "more than 1 MB");
        refuses(Map.of("OSGI-INF/a.xml", megabytes(2)), "a.xml unpacks to more than 1 MB");
        refuses(Map.of("A.class", megabytes(51)), "A.class unpacks to more than 50 MB");
        byte[] library = zip(Map.of("table", megabytes(45)));
        refuses(
                Map.of("a.jar", library, "b.jar", library, "c.jar", library, "d.jar", library, "e.jar", library),
                "it unpacks to more than 200 MB");
        refuses(Map.of("a.jar", zip(Map.of("b.jar", zip(Map.of("c.jar", library))))), "nested more than 3 deep");
    }

    private void refuses(Map<String, byte[]> files, String reason) {
        assertThatThrownBy(() -> read(files))
                .isInstanceOf(PluginException.class)
                .hasMessageContaining(reason);
    }

    private Jar read(Map<String, byte[]> files) throws IOException, PluginException {
        return Jar.read(Files.write(folder.resolve("plugin.jar"), zip(files)));
    }

    private static byte[] megabytes(int count) {
        return new byte[count << 20];
    }

    private static byte[] zip(Map<String, byte[]> files) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (Map.Entry<String, byte[]> file : files.entrySet()) {
                zip.putNextEntry(new ZipEntry(file.getKey()));
                zip.write(file.getValue());
            }
        }
        return bytes.toByteArray();
    }
}
