package org.synclab.launcher;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.osgi.framework.connect.ConnectContent;

/** A bundle whose entries come from its jar, and whose classes come from the class path. */
@NonNullByDefault({})
final class JarContent implements ConnectContent {
    private final Path file;
    private volatile @Nullable ZipFile jar;

    JarContent(Path file) {
        this.file = file;
    }

    @Override
    public void open() throws IOException {
        jar = new ZipFile(file.toFile());
    }

    @Override
    public void close() throws IOException {
        jar().close();
    }

    @Override
    public Optional<ClassLoader> getClassLoader() {
        return Optional.of(ClassLoader.getSystemClassLoader());
    }

    /** None, so the framework reads the manifest. */
    @Override
    public Optional<Map<String, String>> getHeaders() {
        return Optional.empty();
    }

    @Override
    public Iterable<String> getEntries() {
        return jar().stream().map(ZipEntry::getName).toList();
    }

    @Override
    public Optional<ConnectEntry> getEntry(String path) {
        return Optional.ofNullable(jar().getEntry(path)).map(entry -> new Entry(jar(), entry));
    }

    private ZipFile jar() {
        return Objects.requireNonNull(jar);
    }

    private record Entry(ZipFile jar, ZipEntry entry) implements ConnectEntry {
        @Override
        public String getName() {
            return entry.getName();
        }

        @Override
        public long getContentLength() {
            return entry.getSize();
        }

        @Override
        public long getLastModified() {
            return entry.getTime();
        }

        @Override
        public InputStream getInputStream() throws IOException {
            return jar.getInputStream(entry);
        }
    }
}
