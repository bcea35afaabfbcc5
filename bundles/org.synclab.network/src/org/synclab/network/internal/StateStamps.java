package org.synclab.network.internal;

import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.function.LongUnaryOperator;
import java.util.function.ToIntFunction;
import org.synclab.protocol.spi.Restamping;

/** Reads and moves the stamps in a search's saved states: in machines, on disks and in messages. */
final class StateStamps {
    /** Where a snapshot's machines begin. Each is followed by its status, and the last by the links. */
    private static final int FIRST_MACHINE = 2;

    private final Net net;
    private final Observed observed;
    private final Int2ObjectOpenHashMap<Part> machines = new Int2ObjectOpenHashMap<>();
    private final Int2ObjectOpenHashMap<Part> statuses = new Int2ObjectOpenHashMap<>();
    private final Int2ObjectOpenHashMap<Part> links = new Int2ObjectOpenHashMap<>();

    /** What one number of a snapshot stands for. */
    private static final class Part {
        final ToIntFunction<Restamping> restamped;
        final long[] times;
        final Map<Key, Integer> moved = new HashMap<>();
        boolean isSeen;

        Part(ToIntFunction<Restamping> restamped) {
            this.restamped = restamped;
            LongArrayList found = new LongArrayList();
            restamped.applyAsInt((stamp, time, maker) -> {
                found.add(time);
                return stamp;
            });
            times = distinct(found);
        }

        int moved(LongUnaryOperator move) {
            long[] after = new long[times.length];
            Arrays.setAll(after, i -> move.applyAsLong(times[i]));
            return moved.computeIfAbsent(
                    new Key(after),
                    key -> restamped.applyAsInt((stamp, time, maker) -> maker.apply(move.applyAsLong(time))));
        }
    }

    StateStamps(Net net, Observed observed) {
        this.net = net;
        this.observed = observed;
    }

    /** The state's times in rising order. They include 0, which any handler can make. */
    long[] in(IntArrayList snapshot) {
        LongArrayList times = new LongArrayList();
        times.add(0);
        for (int at = FIRST_MACHINE; at < snapshot.size(); at++) {
            times.addElements(times.size(), part(snapshot, at).times);
        }
        return distinct(times);
    }

    /** Whether a property reads one of them, which it does as a number. */
    boolean areSeen(IntArrayList snapshot) {
        for (int site = 1; site < net.machines.length; site++) {
            if (part(snapshot, FIRST_MACHINE + 2 * site).isSeen) {
                return true;
            }
        }
        return false;
    }

    /** Replaces the state's times by as many others, also in rising order. */
    void move(IntArrayList snapshot, long[] times, long[] others) {
        LongUnaryOperator move = time -> others[Arrays.binarySearch(times, time)];
        for (int at = FIRST_MACHINE; at < snapshot.size(); at++) {
            Part part = part(snapshot, at);
            if (part.times.length > 0) {
                snapshot.set(at, part.moved(move));
            }
        }
    }

    private Part part(IntArrayList snapshot, int at) {
        int id = snapshot.getInt(at);
        int site = (at - FIRST_MACHINE) / 2;
        if (site >= net.machines.length) {
            return links.computeIfAbsent(id, (int first) -> new Part(change -> net.links.restamped(id, change)));
        }
        return at % 2 == 0
                ? machines.computeIfAbsent(id, (int first) -> machine(site, id))
                : statuses.computeIfAbsent(
                        id,
                        (int first) -> new Part(change -> net.tables.statuses.id(
                                net.tables.statuses.get(id).restamped(change))));
    }

    private Part machine(int site, int state) {
        Part part = new Part(change -> net.machines[site].restamped(state, change));
        part.isSeen = observed.isAnyAt(site)
                && !observed.in(site, state).equals(observed.in(site, part.moved(time -> time + 1)));
        return part;
    }

    private static long[] distinct(LongArrayList times) {
        long[] sorted = times.toLongArray();
        Arrays.sort(sorted);
        int count = 0;
        for (long time : sorted) {
            if (count == 0 || sorted[count - 1] != time) {
                sorted[count++] = time;
            }
        }
        return Arrays.copyOf(sorted, count);
    }
}
