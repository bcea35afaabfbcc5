package org.synclab.transport.internal.store;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/**
 * A folder on a disk that keeps its promises and no more. The real files stand for the system's cache. Of all that is
 * not synced, a power cut keeps any part, sector by sector and in any order. A failed sync may have written any part,
 * and forgets the rest, as on Linux.
 */
final class UnreliableFolder extends DataFolder {
    private static final int SECTOR = 64;

    /** Hears of each operation before it begins, and says whether it fails. */
    Predicate<String> fails = operation -> false;

    private final Disk disk;

    /** What outlives a killed server. */
    static final class Disk {
        private final Random random;
        private final Map<String, Inode> cached = new HashMap<>();
        private final Map<String, Inode> synced = new TreeMap<>();
        private final List<Consumer<Map<String, Inode>>> namings = new ArrayList<>();

        Disk(long seed, Map<String, byte[]> files) {
            random = new Random(seed);
            files.forEach((name, bytes) -> synced.put(name, new Inode(bytes)));
            cached.putAll(synced);
        }

        /** The files after a power cut that each unsynced change survives with that chance. */
        Map<String, byte[]> afterPowerCut(double chance) {
            Map<String, Inode> names = new TreeMap<>(synced);
            some(namings, chance).forEach(naming -> naming.accept(names));
            Map<String, byte[]> files = new TreeMap<>();
            names.forEach((name, inode) -> files.put(name, inode.with(some(inode.unsynced, chance))));
            return files;
        }

        private <T> List<T> some(List<T> changes, double chance) {
            List<T> kept = new ArrayList<>(changes);
            kept.removeIf(change -> random.nextDouble() >= chance);
            if (chance < 1 || random.nextBoolean()) {
                Collections.shuffle(kept, random);
            }
            return kept;
        }

        private void name(Consumer<Map<String, Inode>> naming) {
            naming.accept(cached);
            namings.add(naming);
        }

        private Inode inode(String file) {
            if (!cached.containsKey(file)) {
                Inode fresh = new Inode(new byte[0]);
                name(names -> names.put(file, fresh));
            }
            return cached.get(file);
        }
    }

    private static final class Inode {
        private final List<UnaryOperator<byte[]>> unsynced = new ArrayList<>();
        private byte[] synced;

        Inode(byte[] synced) {
            this.synced = synced;
        }

        byte[] with(List<UnaryOperator<byte[]>> changes) {
            byte[] bytes = synced.clone();
            for (UnaryOperator<byte[]> change : changes) {
                bytes = change.apply(bytes);
            }
            return bytes;
        }
    }

    UnreliableFolder(Path folder, Disk disk) throws IOException {
        super(folder);
        this.disk = disk;
    }

    /** Makes a folder hold just these files. */
    static Path restore(Path folder, Map<String, byte[]> files) throws IOException {
        Files.createDirectories(folder);
        for (String name : List.of("spaces.mv", "spaces.lock", "spaces.new")) {
            Files.deleteIfExists(folder.resolve(name));
            if (files.containsKey(name)) {
                Files.write(folder.resolve(name), files.get(name));
            }
        }
        return folder;
    }

    private void begin(String operation) throws IOException {
        if (fails.test(operation)) {
            throw new IOException("Input/output error");
        }
    }

    @Override
    void write(String file, long position, ByteBuffer bytes) throws IOException {
        boolean failing = fails.test("write " + file);
        byte[] data = new byte[failing ? disk.random.nextInt(bytes.remaining() + 1) : bytes.remaining()];
        bytes.get(data);
        super.write(file, position, ByteBuffer.wrap(data));
        for (int done = 0; done < data.length; ) {
            int from = done;
            int at = (int) position + done;
            int length = Math.min(data.length - done, SECTOR - at % SECTOR);
            disk.inode(file).unsynced.add(old -> {
                byte[] next = old.length < at + length ? Arrays.copyOf(old, at + length) : old;
                System.arraycopy(data, from, next, at, length);
                return next;
            });
            done += length;
        }
        if (failing) {
            throw new IOException("No space left on device");
        }
    }

    @Override
    void truncate(String file, long size) throws IOException {
        begin("truncate " + file);
        super.truncate(file, size);
        disk.inode(file).unsynced.add(old -> Arrays.copyOf(old, (int) Math.min(size, old.length)));
    }

    @Override
    void sync(String file) throws IOException {
        boolean failing = fails.test("sync " + file);
        Inode inode = disk.inode(file);
        inode.synced = inode.with(failing ? disk.some(inode.unsynced, disk.random.nextInt(3) / 2.0) : inode.unsynced);
        inode.unsynced.clear();
        if (failing) {
            throw new IOException("Input/output error");
        }
    }

    @Override
    void syncNames() throws IOException {
        begin("sync names");
        disk.synced.clear();
        disk.synced.putAll(disk.cached);
        disk.namings.clear();
    }

    @Override
    void rename(String from, String to) throws IOException {
        begin("rename");
        super.rename(from, to);
        Inode moved = disk.inode(from);
        disk.name(names -> {
            names.remove(from);
            names.put(to, moved);
        });
    }

    @Override
    void delete(String file) throws IOException {
        begin("delete " + file);
        super.delete(file);
        disk.name(names -> names.remove(file));
    }
}
