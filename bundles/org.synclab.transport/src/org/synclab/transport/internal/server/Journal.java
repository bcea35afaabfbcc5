package org.synclab.transport.internal.server;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import org.synclab.transport.internal.store.Batch;
import org.synclab.transport.internal.store.DiskStore;
import org.synclab.transport.internal.store.Row;

/**
 * Puts changes on the disk before they take effect. A thread of its own writes, while the I/O threads serve reads and
 * gather the changes that will share the next commit. Without a disk, each takes effect at once.
 */
final class Journal {
    private static final int MOST_PENDING = 1 << 16;
    private static final int CROWD = 16;
    private static final long LONGEST_PAUSE_NANOS = 250_000;

    private final Depot depot;
    private final ExecutorService writer = Executors.newSingleThreadExecutor(
            Thread.ofPlatform().name("synclab-disk").daemon().factory());
    private final Optional<DiskStore> disk;
    private final Set<ClientSession> touched = new HashSet<>();
    private List<Consumer<Outcome>> effects = new ArrayList<>();
    private Batch batch = new Batch();
    private boolean due;
    private boolean failing;

    Journal(Depot depot, Optional<DiskStore> disk) {
        this.depot = depot;
        this.disk = disk;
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
        if (!due) {
            due = true;
            writer.execute(this::flush);
        }
    }

    /** Lets go of the depot's lock for as long as too much is pending. */
    void awaitRoom() {
        try {
            while (effects.size() > MOST_PENDING) {
                depot.wait();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void flush() {
        Batch full;
        List<Consumer<Outcome>> waiting;
        synchronized (depot) {
            full = batch;
            waiting = effects;
            batch = new Batch();
            effects = new ArrayList<>();
            due = false;
            touched.forEach(session -> full.sessions().put(session.id, session.state()));
            touched.clear();
            depot.notifyAll();
        }
        long start = System.nanoTime();
        Outcome outcome = Outcome.UNSURE;
        try {
            outcome = write(full);
        } finally {
            finish(full, waiting, outcome);
        }
        if (waiting.size() >= CROWD) {
            // A sync costs the processor as much as several calls. A client can be in only every other one, so a
            // crowd loses nothing if they are half as frequent.
            LockSupport.parkNanos(Math.min(System.nanoTime() - start, LONGEST_PAUSE_NANOS));
        }
    }

    private Outcome write(Batch full) {
        try {
            if (!full.isEmpty()) {
                disk.orElseThrow().write(full);
                failing = false;
            }
            return Outcome.DONE;
        } catch (IOException e) {
            if (!failing) {
                depot.warn("cannot write to the data folder, so changes are refused: " + e.getMessage());
            }
            failing = true;
            return e instanceof DiskStore.UnsureException ? Outcome.UNSURE : Outcome.UNWRITTEN;
        }
    }

    private void finish(Batch full, List<Consumer<Outcome>> waiting, Outcome outcome) {
        synchronized (depot) {
            if (outcome != Outcome.DONE) {
                batch.ended().addAll(full.ended());
                touched.forEach(session -> batch.ended().remove(session.id));
            }
            waiting.forEach(effect -> effect.accept(outcome));
        }
    }

    /** Writes what is pending, and what its effects add. The I/O threads must have ended. */
    void close() {
        if (disk.isPresent() && !writer.isShutdown()) {
            for (boolean more = true; more; ) {
                more = CompletableFuture.supplyAsync(() -> due, writer).join();
            }
            writer.close();
            disk.get().close();
        }
    }
}
