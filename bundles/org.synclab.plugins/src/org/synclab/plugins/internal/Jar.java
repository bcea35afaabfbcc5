package org.synclab.plugins.internal;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import org.synclab.files.AtomicFiles;
import org.synclab.lab.Shipment;
import org.synclab.plugins.PluginException;

/**
 * A jar as read from disk. The framework gets a copy, so the file can be replaced while other processes use it.
 *
 * @param location names the content, so that an unchanged jar stays installed
 */
public record Jar(String id, String version, String location, Path file, byte[] bytes) {
    static final String SCHEME = "synclab-plugin:";
    private static final long MOST_BYTES = 100L << 20;

    /** The jars in a folder, if it exists, in order of name. */
    public static List<Path> filesIn(Path folder) {
        String[] names = folder.toFile().list((parent, name) -> name.endsWith(".jar"));
        return names == null
                ? List.of()
                : Stream.of(names).sorted().map(folder::resolve).toList();
    }

    /** Reads the file. The exception says why it is no plugin. */
    public static Jar read(Path file) throws PluginException {
        try {
            if (!Files.isRegularFile(file)) {
                throw new PluginException(Files.exists(file) ? "it is not a jar file" : "there is no such file");
            }
            if (Files.size(file) > MOST_BYTES) {
                throw new PluginException("it is larger than " + (MOST_BYTES >> 20) + " MB");
            }
            try (JarFile jar = new JarFile(file.toFile(), false)) {
                Contents.requireModest(jar);
                return of(Objects.requireNonNullElseGet(jar.getManifest(), Manifest::new), file);
            }
        } catch (ZipException e) {
            throw new PluginException("it is not a jar file, or is damaged");
        } catch (IOException e) {
            throw new PluginException("it cannot be read: " + AtomicFiles.reason(e));
        }
    }

    /** Its texts and kinds, whose classes that loader has. */
    public Shipment shipment(ClassLoader classes) throws PluginException {
        try (JarFile jar = new JarFile(file.toFile(), false)) {
            return Shipment.read(
                    jar.stream().map(ZipEntry::getName).toList(),
                    path -> jar.getInputStream(jar.getEntry(path)),
                    jar.getManifest().getMainAttributes().getValue(Shipment.KINDS_HEADER),
                    classes);
        } catch (IOException e) {
            throw new PluginException("it cannot be read: " + AtomicFiles.reason(e));
        } catch (IllegalArgumentException unfit) {
            throw new PluginException(String.valueOf(unfit.getMessage()));
        }
    }

    private static Jar of(Manifest manifest, Path file) throws PluginException, IOException {
        byte[] bytes = Files.readAllBytes(file);
        CRC32 sum = new CRC32();
        sum.update(bytes);
        String id = Manifests.id(manifest);
        return new Jar(
                id, Manifests.version(manifest), SCHEME + id + "/" + bytes.length + "/" + sum.getValue(), file, bytes);
    }
}
