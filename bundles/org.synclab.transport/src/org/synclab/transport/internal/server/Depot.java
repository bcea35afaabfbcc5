package org.synclab.transport.internal.server;

import io.netty.channel.EventLoop;
import java.time.Duration;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.RejectedExecutionException;
import java.util.function.Consumer;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.space.Lease;
import org.synclab.space.LocalSpace;
import org.synclab.space.Request;
import org.synclab.space.SpaceClosedException;
import org.synclab.space.SpaceEvent;
import org.synclab.space.Tuple;
import org.synclab.transport.internal.store.DiskStore;
import org.synclab.transport.internal.store.Row;
import org.synclab.transport.internal.wire.SpaceProtocol;
import org.synclab.transport.internal.wire.TupleCodec;
import org.synclab.transport.space.Limits;
import org.synclab.transport.space.ServerSettings;

/**
 * The served spaces, with the rules that all kinds of client share: the disk first, and the limits.
 *
 * <p>Its monitor is the server's one lock, which guards all but the channels. Most of a call's time goes into reading,
 * decoding and writing, and the I/O threads do those side by side, outside the lock. A space's own lock is only ever
 * taken after this one.
 */
public final class Depot {
    private static final int LONGEST_WARNING = 500;
    private static final int MOST_HINTS = 1000;

    private final EventLoop loop;
    final Limits limits;
    final Journal journal;
    final ServedSpaces spaces;

    private final Consumer<String> warnings;
    private final Set<String> hints = ConcurrentHashMap.newKeySet();

    /** The tuples that clients have put, with their keys on disk. Equal tuples are distinct objects. */
    private final Map<Tuple, Long> keys = new IdentityHashMap<>();

    private long lastKey;
    private long storedBytes;
    private long waitingBytes;
    private int waiters;

    /** Takes charge of spaces. The tuples on the disk may add others. */
    public Depot(EventLoop loop, ServerSettings settings, Map<String, LocalSpace> spaces, Optional<DiskStore> disk) {
        this.loop = loop;
        this.limits = settings.limits();
        this.spaces = new ServedSpaces(spaces, settings.mostCreated(), this::observe);
        warnings = settings.warnings();
        journal = new Journal(this, disk);
        synchronized (this) {
            for (Row row : disk.map(DiskStore::rows).orElse(List.of())) {
                lastKey = row.key();
                storedBytes += TupleCodec.weight(row.tuple());
                place(row, "");
            }
        }
    }

    /** The names of the spaces. */
    public List<String> names() {
        return spaces.names();
    }

    /** Tells the operator, in one short line whatever a peer has put into the text. */
    synchronized void warn(String text) {
        warnings.accept(
                text.substring(0, Math.min(text.length(), LONGEST_WARNING)).replaceAll("\\p{Cc}+", " "));
    }

    /** Warns, from any thread and under any lock, unless the same has been said lately. */
    void hint(String text) {
        if (hints.size() > MOST_HINTS) {
            hints.clear();
        }
        if (hints.add(text.substring(0, Math.min(text.length(), LONGEST_WARNING)))) {
            later(loop, () -> warn(text));
        }
    }

    /** Lets go of the disk, and stops watching the spaces, which may live on without the server. */
    public void detach() {
        journal.close();
        spaces.detach();
    }

    /** Adds a tuple. The outcome is known before this returns, unless it depends on the disk. */
    void put(String space, String caller, Tuple tuple, long lifetime, Consumer<Outcome> then) {
        long weight = TupleCodec.weight(tuple);
        if (spaces.find(space) == null) {
            then.accept(spaces.whyNot(space));
        } else if (storedBytes + weight > limits.storedBytes()) {
            then.accept(Outcome.FULL);
        } else {
            long now = System.currentTimeMillis();
            Row row = new Row(
                    ++lastKey,
                    space,
                    lifetime > SpaceProtocol.FOREVER - now ? SpaceProtocol.FOREVER : now + lifetime,
                    tuple);
            storedBytes += weight;
            journal.add(row);
            spaces.countPuts(space, 1);
            journal.commit(written -> {
                spaces.countPuts(space, -1);
                Outcome outcome = written == Outcome.DONE ? place(row, caller) : written;
                if (outcome != Outcome.DONE) {
                    storedBytes -= weight;
                }
                then.accept(outcome);
            });
        }
    }

    private Outcome place(Row row, String caller) {
        LocalSpace space = spaces.obtain(row.space()).as(caller);
        long lifetime = row.expiry() - System.currentTimeMillis();
        try {
            if (lifetime <= 0) {
                keys.put(row.tuple(), row.key());
                discard(row.tuple());
            } else {
                space.out(
                        row.tuple(),
                        Duration.ofMillis(row.expiry() == SpaceProtocol.FOREVER ? SpaceProtocol.FOREVER : lifetime));
                keys.put(row.tuple(), row.key());
            }
            return Outcome.DONE;
        } catch (SpaceClosedException | InterruptedException e) {
            // Served spaces are unbounded, so an out never waits and cannot be interrupted.
            return Outcome.CLOSED;
        }
    }

    /** Makes takes final, or gives the tuples back if the disk refuses. */
    void confirm(List<Lease> leases, Consumer<Outcome> then) {
        for (Lease lease : leases) {
            Long key = keys.get(lease.tuple());
            if (key != null) {
                journal.remove(key);
            }
        }
        journal.commit(written -> {
            for (Lease lease : leases) {
                if (written == Outcome.DONE) {
                    lease.confirm();
                    forget(lease.tuple());
                } else {
                    lease.release();
                }
            }
            then.accept(written);
        });
    }

    /** Counts a new waiter against the limits; false if there is no room for it. */
    boolean admitWaiter(long weight) {
        if (waiters >= limits.waiters() || waitingBytes + weight > mostWaitingBytes(limits)) {
            return false;
        }
        waiters++;
        waitingBytes += weight;
        return true;
    }

    /** The memory for the templates of waiting calls: 2 KiB for each that may wait, and 2 MiB at least. */
    static long mostWaitingBytes(Limits limits) {
        return Math.max(2048L * limits.waiters(), 2L << 20);
    }

    void dismissWaiter(long weight) {
        waiters--;
        waitingBytes -= weight;
    }

    /** Runs a task under the lock. */
    public synchronized void locked(Runnable task) {
        task.run();
    }

    /** Serves a request under the lock. While the disk is far behind, no more are read. */
    public synchronized void serve(Runnable request) {
        journal.awaitRoom();
        request.run();
    }

    /** Runs a task soon, on an I/O thread and under the lock. */
    void later(EventLoop thread, Runnable task) {
        try {
            thread.execute(() -> locked(task));
        } catch (RejectedExecutionException e) {
            // The server has stopped.
        }
    }

    /** Notices tuples that leave without a client: they expire, or the program that owns the space takes them. */
    private void observe(SpaceEvent event) {
        Tuple gone = switch (event) {
            case SpaceEvent.Matched matched -> isFinal(matched.request()) ? matched.tuple() : null;
            case SpaceEvent.Put put -> put.stored() || !isFinal(put.handedTo().getLast()) ? null : put.tuple();
            case SpaceEvent.Confirmed confirmed -> Thread.holdsLock(this) ? null : confirmed.tuple();
            case SpaceEvent.Expired expired -> expired.tuple();
            case SpaceEvent.Returned returned -> {
                observe(returned.put());
                yield null;
            }
            default -> null;
        };
        if (gone != null) {
            later(loop, () -> discard(gone));
        }
    }

    private static boolean isFinal(Request request) {
        return request.operation().takes() && !request.leased();
    }

    /** The row goes with the next commit. Should it stay behind, the next start finds that it has expired. */
    private void discard(Tuple tuple) {
        Long key = forget(tuple);
        if (key != null) {
            journal.remove(key);
        }
    }

    private @Nullable Long forget(Tuple tuple) {
        Long key = keys.remove(tuple);
        if (key != null) {
            storedBytes -= TupleCodec.weight(tuple);
        }
        return key;
    }
}
