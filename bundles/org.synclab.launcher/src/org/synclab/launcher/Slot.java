package org.synclab.launcher;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;

/** Gives each running process a folder to itself, which a later process finds warm. */
final class Slot {
    /** The locks last as long as the process, however it ends. */
    private static final List<FileChannel> HELD = new ArrayList<>();

    private Slot() {}

    static Path claimFirstFree(Path parent) throws IOException {
        for (int number = 0; ; number++) {
            Path slot = parent.resolve(Integer.toString(number));
            if (claim(Files.createDirectories(slot))) {
                return slot;
            }
        }
    }

    static boolean claim(Path folder) throws IOException {
        FileChannel lock =
                FileChannel.open(folder.resolve("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        if (lock.tryLock() == null) {
            lock.close();
            return false;
        }
        return HELD.add(lock);
    }

    static void releaseAll() throws IOException {
        for (FileChannel lock : HELD) {
            lock.close();
        }
        HELD.clear();
    }
}
