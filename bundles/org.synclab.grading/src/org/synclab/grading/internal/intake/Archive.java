package org.synclab.grading.internal.intake;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.FileSystemException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;

/** An open zip, as a tree. Nothing is ever written under an entry's name, so no entry can leave its folder. */
public final class Archive implements Closeable {
    private static final int MOST_LEVELS = 40;

    private final ZipFile zip;
    private final Folder root = new Folder("", new HashMap<>(), new ArrayList<>());

    private Archive(ZipFile zip) {
        this.zip = zip;
        zip.stream().forEach(this::add);
    }

    /** Opens it, unless it has more than that many entries. */
    public static Archive open(Path file, int mostEntries) throws IOException {
        ZipFile zip = zipFile(file);
        if (zip.size() > mostEntries) {
            zip.close();
            throw LimitException.files(mostEntries);
        }
        return new Archive(zip);
    }

    /** Where an entry does not say that its name is UTF-8, macOS means that anyway, and Windows an old code page. */
    private static ZipFile zipFile(Path file) throws IOException {
        try {
            return new ZipFile(file.toFile());
        } catch (ZipException notUtf8) {
            try {
                return new ZipFile(file.toFile(), Charset.forName("IBM437"));
            } catch (ZipException e) {
                throw new FileSystemException(
                        file.toString(), null, "it is no zip file, is damaged, or has a password");
            }
        }
    }

    /** The folder of all entries. */
    public Node root() {
        return root;
    }

    @Override
    public void close() throws IOException {
        zip.close();
    }

    private void add(ZipEntry entry) {
        // PowerShell writes backslashes.
        String[] parts = entry.getName().split("[/\\\\]", MOST_LEVELS);
        Folder folder = root;
        for (String part : Arrays.asList(parts).subList(0, parts.length - 1)) {
            if (!part.isEmpty() && !part.equals(".")) {
                folder = folder.folders()
                        .computeIfAbsent(part, name -> new Folder(name, new HashMap<>(), new ArrayList<>()));
            }
        }
        String name = parts[parts.length - 1].replaceAll("[/\\\\]", "_");
        if (!name.isEmpty()) {
            folder.files().add(new Entry(name, zip, entry));
        }
    }

    private record Folder(String name, Map<String, Folder> folders, List<Node> files) implements Node {
        @Override
        public boolean isFolder() {
            return true;
        }

        @Override
        public List<Node> all() {
            return Stream.concat(folders.values().stream(), files.stream()).toList();
        }

        @Override
        public InputStream open() throws IOException {
            throw new IOException("it is a folder");
        }
    }

    private record Entry(String name, ZipFile zip, ZipEntry entry) implements Node {
        @Override
        public boolean isFolder() {
            return false;
        }

        @Override
        public List<Node> all() {
            return List.of();
        }

        @Override
        public InputStream open() throws IOException {
            return zip.getInputStream(entry);
        }
    }
}
