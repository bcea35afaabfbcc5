package org.synclab.ui.editor.internal.text;

import java.io.IOException;
import java.net.URI;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.eclipse.core.runtime.ILog;
import org.eclipse.core.runtime.Platform;
import org.eclipse.core.runtime.jobs.Job;
import org.osgi.framework.FrameworkUtil;
import org.synclab.files.AtomicFiles;
import org.synclab.language.StrayBytes;

/**
 * A copy of one editor's unsaved text in the data folder, from which the next start restores it after a crash or a
 * kill. Its name begins with the process's id, and it has a line each for the file and the base, and then the text.
 */
final class Backup {
    private static final String ENDING = ".txt";

    private final Path copy = folder().resolve(ProcessHandle.current().pid() + "-" + UUID.randomUUID() + ENDING);
    private final Job writer = Job.createSystem("Keeping unsaved text", monitor -> {
        write();
    });
    private volatile String content = "";

    /** An unsaved text that a window left behind. */
    record Orphan(Path copy, Path file, String base, String text) {}

    /** The copies of windows that no longer run. */
    static List<Orphan> orphans() throws IOException {
        List<Orphan> found = new ArrayList<>();
        try (DirectoryStream<Path> copies =
                Files.newDirectoryStream(Files.createDirectories(folder()), "[0-9]*-*" + ENDING)) {
            for (Path copy : copies) {
                if (isOrphan(copy)) {
                    String[] parts = StrayBytes.decode(Files.readAllBytes(copy)).split("\n", 3);
                    found.add(new Orphan(copy, Path.of(URI.create(parts[0])), parts[1], parts[2]));
                }
            }
        }
        return found;
    }

    void keep(Path file, String base, String text) {
        String next = file.toUri() + "\n" + base + "\n" + text;
        if (!next.equals(content)) {
            content = next;
            writer.schedule();
        }
    }

    /** Done at once, as the program may be about to end. */
    void discard() {
        if (!content.isEmpty()) {
            content = "";
            write();
        }
    }

    /** Writes now what would be written in a moment. */
    synchronized void write() {
        byte[] bytes = StrayBytes.encode(content);
        try {
            if (bytes.length == 0) {
                Files.deleteIfExists(copy);
            } else {
                Files.createDirectories(folder());
                AtomicFiles.writeBytes(copy, out -> out.write(bytes));
            }
        } catch (IOException e) {
            ILog.get().warn("The copy of unsaved text in " + copy + " is out of date", e);
        }
    }

    /** A process that began after the copy was written has only inherited the id. */
    private static boolean isOrphan(Path copy) throws IOException {
        Instant written = Files.getLastModifiedTime(copy).toInstant();
        return ProcessHandle.of(
                        Long.parseLong(String.valueOf(copy.getFileName()).split("-")[0]))
                .flatMap(process -> process.info().startInstant())
                .filter(written::isAfter)
                .isEmpty();
    }

    private static Path folder() {
        return Platform.getStateLocation(FrameworkUtil.getBundle(Backup.class))
                .toPath()
                .resolve("unsaved");
    }
}
