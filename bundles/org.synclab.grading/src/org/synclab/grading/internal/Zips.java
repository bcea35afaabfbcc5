package org.synclab.grading.internal;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.synclab.files.AtomicFiles;

/** Writes zip files. */
public final class Zips {
    private Zips() {}

    /** Writes atomically an entry for each name, with the content of its file. */
    public static void write(Path zip, Map<String, Path> files) throws IOException {
        AtomicFiles.writeBytes(zip, bytes -> {
            ZipOutputStream out = new ZipOutputStream(bytes);
            for (Map.Entry<String, Path> file : new TreeMap<>(files).entrySet()) {
                out.putNextEntry(new ZipEntry(file.getKey()));
                Files.copy(file.getValue(), out);
            }
            out.finish();
        });
    }
}
