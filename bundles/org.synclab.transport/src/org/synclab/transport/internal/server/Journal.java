package org.synclab.transport.internal.server;

import io.netty.channel.EventLoop;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import org.synclab.transport.internal.store.Batch;
import org.synclab.transport.internal.store.DiskStore;
import org.synclab.transport.internal.store.Row;

/**
 * Puts changes on the disk before they take effect. A thread of its own writes, while the I/O thread serves reads and
 * gathers the changes that will share the next commit. Without a disk, each takes effect at once.
 */
final class Journal {
    private static final int MOST_PENDING = 1 << 16;

    private final EventLoop loop;
    private final ExecutorService writer = Executors.newSingleThreadExecutor(
            Thread.ofPlatform().name("synclab-disk").daemon().factory());
    private final Optional<DiskStore> disk;
    private final Consumer<String> warnings;
    private final Set<ClientSession> touched = new HashSet<>();
    private List<Consumer<Outcome>> effects = new ArrayList<>();
    private Batch batch = new Batch();
    private CompletableFuture<Outcome> writing = CompletableFuture.completedFuture(Outcome.DONE);
    private boolean busy;
    private boolean failing;

    Journal(EventLoop loop, Optional<DiskStore> disk, Consumer<String> warnings) {
        this.loop = loop;
        this.disk = disk;
        this.warnings = warnings;
    }

    void add(Row row) {
        if (disk.isPresent()) {
            batch.added().add(row);
        }
    }

    void remove(long key) {
        if (disk.isPresent()) {
            batch.removed().add(key);
        }
    }

    void save(ClientSession session) {
        if (disk.isPresent()) {
            touched.add(session);
            batch.ended().remove(session.id);
        }
    }

    void forget(ClientSession session) {
        if (disk.isPresent()) {
            touched.remove(session);
            batch.ended().add(session.id);
        }
    }

    /** Commits what has been noted so far, and then tells the effect how that ended. Effects keep their order. */
    void commit(Consumer<Outcome> effect) {
        if (disk.isEmpty()) {
            effect.accept(Outcome.DONE);
            return;
        }
        effects.add(effect);
        if (!busy) {
            busy = true;
            loop.execute(this::flush);
        } else if (effects.size() > MOST_PENDING) {
            // The disk cannot keep up, so read no more calls until it has.
            writing.join();
        }
    }

    private void flush() {
        Batch full = batch;
        List<Consumer<Outcome>> due = effects;
        batch = new Batch();
        effects = new ArrayList<>();
        touched.forEach(session -> full.sessions().put(session.id, session.state()));
        touched.clear();
        writing = CompletableFuture.supplyAsync(() -> write(full), writer).exceptionally(e -> Outcome.UNSURE);
        writing.thenAcceptAsync(outcome -> finish(full, due, outcome), loop);
    }

    private void finish(Batch full, List<Consumer<Outcome>> due, Outcome outcome) {
        if (outcome != Outcome.DONE) {
            batch.ended().addAll(full.ended());
        }
        due.forEach(effect -> effect.accept(outcome));
        busy = !effects.isEmpty();
        if (busy) {
            flush();
        }
    }

    /** Runs on the writer's thread. */
    private Outcome write(Batch full) {
        try {
            if (!full.isEmpty()) {
                disk.orElseThrow().write(full);
                failing = false;
            }
            return Outcome.DONE;
        } catch (IOException e) {
            if (!failing) {
                warnings.accept("cannot write to the data folder, so changes are refused: " + e.getMessage());
            }
            failing = true;
            return e instanceof DiskStore.UnsureException ? Outcome.UNSURE : Outcome.UNWRITTEN;
        }
    }

    /** Waits for the write that is under way. The I/O thread must have ended. */
    void close() {
        writer.shutdown();
        writing.join();
        disk.ifPresent(DiskStore::close);
    }
}
