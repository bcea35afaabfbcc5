package org.synclab.linda.internal.search;

import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Arrays;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.synclab.engine.Interner;
import org.synclab.linda.internal.vm.Pattern;
import org.synclab.linda.internal.vm.Tuple;
import org.synclab.linda.internal.world.Copies;
import org.synclab.linda.internal.world.Matches;
import org.synclab.linda.internal.world.TupleOrder;
import org.synclab.trace.Event;

/** The tuples of the current state, as their numbers in ascending order, and the matches last looked for. */
final class Bag implements Matches {
    /** Up to here, counting the smaller numbers without a branch is quicker than halving. */
    private static final int SHORT = 16;

    private final Interner<Tuple> tuples;
    private int[] ids = new int[16];
    private int[] counts = new int[16];
    private int[] matches = new int[16];
    private int distinct;
    private int matchCount;
    private int total;

    Bag(Interner<Tuple> tuples) {
        this.tuples = tuples;
    }

    int total() {
        return total;
    }

    void add(int id) {
        total++;
        int at = position(id);
        if (at >= 0) {
            counts[at]++;
            return;
        }
        makeRoom(distinct + 1);
        for (int i = distinct++; i > ~at; i--) {
            ids[i] = ids[i - 1];
            counts[i] = counts[i - 1];
        }
        ids[~at] = id;
        counts[~at] = 1;
    }

    private int position(int id) {
        if (distinct > SHORT) {
            return Arrays.binarySearch(ids, 0, distinct, id);
        }
        int at = 0;
        for (int i = 0; i < distinct; i++) {
            at += ids[i] - id >>> Integer.SIZE - 1;
        }
        return at < distinct && ids[at] == id ? at : ~at;
    }

    private void makeRoom(int size) {
        if (size > ids.length) {
            ids = Arrays.copyOf(ids, 2 * size);
            counts = Arrays.copyOf(counts, 2 * size);
            matches = new int[2 * size];
        }
    }

    boolean hasMatch(Seat seat) {
        if (seat.situation.tuple != Situation.UNKNOWN) {
            return position(seat.situation.tuple) >= 0;
        }
        Pattern pattern = seat.match().pattern();
        for (int at = 0; at < distinct; at++) {
            if (pattern.matches(tuples.get(ids[at]))) {
                return true;
            }
        }
        return false;
    }

    /** The numbers differ from search to search, so the matches are put in the order of their fields. */
    Matches matching(Seat seat) {
        if (seat.situation.tuple != Situation.UNKNOWN) {
            matches[0] = position(seat.situation.tuple);
            matchCount = matches[0] < 0 ? 0 : 1;
            return this;
        }
        Pattern pattern = seat.match().pattern();
        matchCount = 0;
        for (int at = 0; at < distinct; at++) {
            if (pattern.matches(tuples.get(ids[at]))) {
                matches[matchCount++] = at;
            }
        }
        if (matchCount > 1) {
            IntArrays.quickSort(
                    matches, 0, matchCount, (a, b) -> TupleOrder.compare(tuples.get(ids[a]), tuples.get(ids[b])));
        }
        return this;
    }

    @Override
    public int size() {
        return matchCount;
    }

    @Override
    public Tuple get(int index) {
        return tuples.get(ids[matches[index]]);
    }

    @Override
    public int origin(int index) {
        return Event.NONE;
    }

    @Override
    public void remove(int index) {
        int at = matches[index];
        total--;
        if (--counts[at] == 0) {
            distinct--;
            for (int i = at; i < distinct; i++) {
                ids[i] = ids[i + 1];
                counts[i] = counts[i + 1];
            }
        }
    }

    @Override
    public int[] origins(int index) {
        int[] unknown = new int[counts[matches[index]]];
        Arrays.fill(unknown, Event.NONE);
        return unknown;
    }

    @Override
    public void removeAll() {
        for (int index = 0; index < matchCount; index++) {
            total -= counts[matches[index]];
            counts[matches[index]] = 0;
        }
        int kept = 0;
        for (int at = 0; at < distinct; at++) {
            if (counts[at] > 0) {
                ids[kept] = ids[at];
                counts[kept++] = counts[at];
            }
        }
        distinct = kept;
    }

    long count(Pattern pattern) {
        long count = 0;
        for (int at = 0; at < distinct; at++) {
            if (pattern.matches(tuples.get(ids[at]))) {
                count += counts[at];
            }
        }
        return count;
    }

    Stream<Copies> contents() {
        return IntStream.range(0, distinct).mapToObj(at -> new Copies(tuples.get(ids[at]), counts[at]));
    }

    /** The most ints that {@link #save} writes. */
    int room() {
        return 2 * distinct;
    }

    /** Writes each tuple as the gap to the one before, whose lowest bit says if a count follows. Returns the end. */
    int save(int[] snapshot, int start) {
        int end = start;
        int previous = 0;
        for (int at = 0; at < distinct; at++) {
            int gap = ids[at] - previous << 1;
            previous = ids[at];
            if (counts[at] == 1) {
                snapshot[end++] = gap;
            } else {
                snapshot[end++] = gap | 1;
                snapshot[end++] = counts[at];
            }
        }
        return end;
    }

    void restore(int[] snapshot, int start, int end) {
        makeRoom(end - start);
        int id = 0;
        int size = 0;
        int sum = 0;
        int next = start;
        while (next < end) {
            int gap = snapshot[next++];
            int count = (gap & 1) == 0 ? 1 : snapshot[next++];
            id += gap >> 1;
            ids[size] = id;
            counts[size++] = count;
            sum += count;
        }
        distinct = size;
        total = sum;
    }
}
