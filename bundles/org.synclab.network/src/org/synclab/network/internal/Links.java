package org.synclab.network.internal;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.protocol.spi.Restamping;

/** All messages in flight. */
final class Links {
    /** A step takes time in proportion to its link's queue, so a run stops at this length. */
    static final int MAX_QUEUE = 1_000;

    private static final int MAX_BUCKETS = 1_048_573;

    private final int sites;
    private final boolean fifo;
    private final Tables tables;
    private final Lane[] buckets;
    private int size;
    private @Nullable Envelope flooding;

    Links(int sites, boolean fifo, Tables tables) {
        this.sites = sites;
        this.fifo = fifo;
        this.tables = tables;
        buckets = new Lane[(int) Math.min((long) sites * sites, MAX_BUCKETS)];
        Arrays.fill(buckets, Lane.EMPTY);
    }

    int size() {
        return size;
    }

    /** The last message that made a queue too long, if any has. */
    @Nullable
    Envelope flooding() {
        return flooding;
    }

    /** Adds a message, and says whether it can arrive next. */
    boolean add(Envelope envelope) {
        int slot = slot(envelope);
        int index = buckets[slot].envelopes.length;
        buckets[slot] = buckets[slot].inserting(index, envelope);
        size++;
        flooding = index < MAX_QUEUE ? flooding : envelope;
        return canArrive(buckets[slot].envelopes, index);
    }

    /** Puts a copy right behind a message, which is marked as doubled if the copy is. */
    void twin(Envelope original, Envelope copy) {
        int slot = slot(copy);
        int index = indexOf(original);
        Envelope current = buckets[slot].envelopes[index];
        buckets[slot] = buckets[slot].inserting(index + 1, copy);
        buckets[slot].envelopes[index] = copy.doubled() ? current.asDoubled() : current;
        size++;
    }

    /** Removes a message, and returns it as it is now: it may no longer be watched. */
    Envelope remove(Envelope envelope) {
        int slot = slot(envelope);
        int index = indexOf(envelope);
        Envelope current = buckets[slot].envelopes[index];
        buckets[slot] = buckets[slot].removing(index);
        size--;
        return current;
    }

    /** The message that has become first in line because that one is gone. */
    @Nullable
    Envelope successorOf(Envelope gone) {
        if (fifo) {
            for (Envelope envelope : buckets[slot(gone)].envelopes) {
                if (envelope.sharesLinkWith(gone)) {
                    return envelope;
                }
            }
        }
        return null;
    }

    boolean canArrive(Envelope envelope) {
        int index = indexOf(envelope);
        return index >= 0 && canArrive(buckets[slot(envelope)].envelopes, index);
    }

    /** How many messages on its link read the same, and have a lesser tag or else are older. */
    int rank(Envelope envelope) {
        int rank = 0;
        Envelope[] queue = buckets[slot(envelope)].envelopes;
        int index = fifo ? 0 : indexOf(envelope);
        for (int i = 0; !fifo && i < queue.length; i++) {
            if (queue[i].sharesLinkWith(envelope)
                    && queue[i].type().equals(envelope.type())
                    && queue[i].message().equals(envelope.message())) {
                int order = Envelope.BY_TAG.compare(queue[i], envelope);
                rank += order < 0 || order == 0 && i < index ? 1 : 0;
            }
        }
        return rank;
    }

    /** The messages on one link, oldest first. */
    List<Envelope> between(int from, int to) {
        List<Envelope> found = new ArrayList<>();
        for (Envelope envelope : buckets[slot(from, to)].envelopes) {
            if (envelope.from() == from && envelope.to() == to) {
                found.add(envelope);
            }
        }
        return found;
    }

    Stream<Envelope> all() {
        return Stream.of(buckets).flatMap(bucket -> Stream.of(bucket.envelopes));
    }

    /** Each message that can arrive next; of equal neighbours, only one. */
    void forEachArriving(Consumer<Envelope> action) {
        for (Lane bucket : buckets) {
            Envelope[] queue = bucket.envelopes;
            for (int i = 0; i < queue.length; i++) {
                if (canArrive(queue, i) && (i == 0 || !queue[i].equals(queue[i - 1]))) {
                    action.accept(queue[i]);
                }
            }
        }
    }

    void unwatch(int from) {
        for (int to = 1; to <= sites; to++) {
            int slot = slot(from, to);
            if (buckets[slot] != Lane.EMPTY) {
                Envelope[] queue = buckets[slot].envelopes.clone();
                Arrays.setAll(queue, i -> queue[i].from() == from ? queue[i].unwatched() : queue[i]);
                buckets[slot] = new Lane(queue);
            }
        }
    }

    void save(IntArrayList snapshot) {
        for (Lane bucket : buckets) {
            if (bucket != Lane.EMPTY) {
                snapshot.add(id(bucket));
            }
        }
    }

    /** Adds the messages on a link of a small network to the list, and returns their number in a snapshot, or -1 for none. */
    int addTo(List<Envelope> messages, int from, int to) {
        Lane bucket = buckets[slot(from, to)];
        for (Envelope envelope : bucket.envelopes) {
            messages.add(envelope);
        }
        return bucket == Lane.EMPTY ? -1 : id(bucket);
    }

    /** One number of a snapshot, after a change to its messages' stamps. */
    int restamped(int id, Restamping change) {
        return id(new Lane(Stream.of(tables.buckets.get(id).envelopes)
                .map(envelope -> envelope.restamped(change))
                .toArray(Envelope[]::new)));
    }

    private int id(Lane bucket) {
        if (bucket.id < 0) {
            bucket.id = fifo ? tables.buckets.id(bucket) : tables.sortedBuckets.computeIfAbsent(bucket, this::sortedId);
        }
        return bucket.id;
    }

    void restore(int[] snapshot, int from, int to) {
        Arrays.fill(buckets, Lane.EMPTY);
        size = 0;
        for (int i = from; i < to; i++) {
            Lane bucket = tables.buckets.get(snapshot[i]);
            if (bucket.slot < 0) {
                bucket.slot = slot(bucket.envelopes[0]);
            }
            buckets[bucket.slot] = bucket;
            size += bucket.envelopes.length;
        }
    }

    private int sortedId(Lane bucket) {
        return tables.buckets.id(
                new Lane(Stream.of(bucket.envelopes).sorted(Envelope.BY_CONTENT).toArray(Envelope[]::new)));
    }

    private boolean canArrive(Envelope[] queue, int index) {
        for (int i = 0; fifo && i < index; i++) {
            if (queue[i].sharesLinkWith(queue[index])) {
                return false;
            }
        }
        return true;
    }

    /** Serials repeat only among restored messages, which their content then tells apart. */
    private int indexOf(Envelope envelope) {
        Envelope[] queue = buckets[slot(envelope)].envelopes;
        int bySerial = -1;
        for (int i = 0; i < queue.length; i++) {
            if (queue[i] == envelope) {
                return i;
            }
            if (queue[i].serial() == envelope.serial() && queue[i].message() == envelope.message()) {
                bySerial = i;
            }
        }
        return bySerial >= 0 ? bySerial : Arrays.asList(queue).indexOf(envelope);
    }

    private int slot(Envelope envelope) {
        return slot(envelope.from(), envelope.to());
    }

    private int slot(int from, int to) {
        long link = (long) (from - 1) * sites + to - 1;
        return (int) (link < MAX_BUCKETS ? link : link % MAX_BUCKETS);
    }
}
