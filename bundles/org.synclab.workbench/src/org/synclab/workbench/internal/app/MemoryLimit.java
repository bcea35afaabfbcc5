package org.synclab.workbench.internal.app;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.synclab.files.AtomicFiles;
import org.synclab.workbench.internal.shell.Settings;

/** The most memory that the window may take, in gigabytes, or 0 for the usual share. The start scripts read its file. */
final class MemoryLimit {
    static final List<Integer> CHOICES = List.of(0, 1, 2, 4, 8, 16, 30);

    private MemoryLimit() {}

    static int read() {
        try {
            return Integer.parseInt(Files.readString(file()).strip());
        } catch (IOException | NumberFormatException none) {
            return 0;
        }
    }

    static void write(int gigabytes) throws IOException {
        if (gigabytes == 0) {
            Files.deleteIfExists(file());
        } else {
            AtomicFiles.write(file(), gigabytes + "\n");
        }
    }

    private static Path file() {
        return Settings.home().resolve("window-memory");
    }
}
