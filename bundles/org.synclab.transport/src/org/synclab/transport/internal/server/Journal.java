package org.synclab.transport.internal.server;

import io.netty.channel.EventLoop;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.synclab.transport.internal.store.Batch;
import org.synclab.transport.internal.store.DiskStore;
import org.synclab.transport.internal.store.Row;

/**
 * Puts changes on the disk before they take effect. All that arrive in one turn of the I/O thread share a commit.
 * Without a disk, each takes effect at once.
 */
final class Journal {
    private final EventLoop loop;
    private final Optional<DiskStore> disk;
    private final Consumer<String> warnings;
    private final Set<Session> touched = new HashSet<>();
    private List<Consumer<Boolean>> effects = new ArrayList<>();
    private Batch batch = new Batch();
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

    void save(Session session) {
        if (disk.isPresent()) {
            touched.add(session);
            batch.ended().remove(session.id);
        }
    }

    void forget(Session session) {
        if (disk.isPresent()) {
            touched.remove(session);
            batch.ended().add(session.id);
        }
    }

    /** Commits what has been noted so far, and then tells the effect whether that worked. Effects keep their order. */
    void commit(Consumer<Boolean> effect) {
        if (disk.isEmpty()) {
            effect.accept(true);
            return;
        }
        if (effects.isEmpty()) {
            loop.execute(this::flush);
        }
        effects.add(effect);
    }

    private void flush() {
        Batch full = batch;
        List<Consumer<Boolean>> due = effects;
        batch = new Batch();
        effects = new ArrayList<>();
        touched.forEach(session -> full.sessions().put(session.id, session.state()));
        touched.clear();
        boolean written = write(full);
        if (!written) {
            batch.ended().addAll(full.ended());
        }
        due.forEach(effect -> effect.accept(written));
    }

    private boolean write(Batch full) {
        try {
            disk.orElseThrow().write(full);
            failing = false;
        } catch (IOException e) {
            if (!failing) {
                warnings.accept("cannot write to the data folder, so changes are refused: " + e.getMessage());
            }
            failing = true;
        }
        return !failing;
    }
}
