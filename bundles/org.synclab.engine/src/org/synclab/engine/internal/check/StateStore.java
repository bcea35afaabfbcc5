package org.synclab.engine.internal.check;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;

/** The set of states, numbered in the order of their discovery, without an object for any. */
final class StateStore {
    static final int ABSENT = -1;

    /** Many small tables grow one at a time, so that growing never needs twice the memory. */
    private static final int TABLE_BITS = 10;

    private static final int PAGE_SHIFT = 8;
    private static final int PAGE_MASK = (1 << PAGE_SHIFT) - 1;

    /** Each entry is a hash in the high half and a state's number plus 1 in the low half. */
    private final long[][] tables = new long[1 << TABLE_BITS][4];

    private final int[] tableSizes = new int[tables.length];

    /** A page holds the bytes of a fixed number of states; this is where each ends in its page. */
    private final IntColumn ends = new IntColumn();

    private final IntColumn parents = new IntColumn();
    private final IntArrayList candidates = new IntArrayList();

    /** Keeps the loads of {@link #warm} from being optimised away. */
    private int warmth;

    private byte[][] pages = {new byte[64]};

    int size() {
        return parents.size();
    }

    int parent(int state) {
        return parents.get(state);
    }

    /** Appends the state's bytes. The root has none. */
    void copy(int state, Packed into) {
        into.append(pages[state >>> PAGE_SHIFT], start(state), ends.get(state));
    }

    int find(int hash, byte[] bytes, int from, int to) {
        long[] table = tables[hash >>> Integer.SIZE - TABLE_BITS];
        int mask = table.length - 1;
        for (int slot = hash & mask; table[slot] != 0; slot = slot + 1 & mask) {
            if ((int) (table[slot] >>> Integer.SIZE) == hash) {
                int state = (int) table[slot] - 1;
                if (Arrays.equals(pages[state >>> PAGE_SHIFT], start(state), ends.get(state), bytes, from, to)) {
                    return state;
                }
            }
        }
        return ABSENT;
    }

    /**
     * Loads what finding these hashes will read, one level of indirection at a time. The loads do not depend on each other, so
     * their cache misses overlap, where those of one search after another would not.
     */
    void warm(IntArrayList hashes) {
        int sum = warmth;
        for (int i = 0; i < hashes.size(); i++) {
            long[] table = tables[hashes.getInt(i) >>> Integer.SIZE - TABLE_BITS];
            sum += (int) table[hashes.getInt(i) & table.length - 1];
        }
        candidates.clear();
        for (int i = 0; i < hashes.size(); i++) {
            int hash = hashes.getInt(i);
            long[] table = tables[hash >>> Integer.SIZE - TABLE_BITS];
            for (int slot = hash & table.length - 1; table[slot] != 0; slot = slot + 1 & table.length - 1) {
                if ((int) (table[slot] >>> Integer.SIZE) == hash) {
                    candidates.add((int) table[slot] - 1);
                    break;
                }
            }
        }
        for (int i = 0; i < candidates.size(); i++) {
            sum += pages[candidates.getInt(i) >>> PAGE_SHIFT][ends.get(candidates.getInt(i)) - 1];
        }
        warmth = sum;
    }

    /** Adds state 0, which stands before the start and which no step leads to. */
    void addRoot() {
        ends.add(0);
        parents.add(ABSENT);
    }

    /** Adds a state that is absent. */
    int add(int hash, byte[] bytes, int from, int to, int parent) {
        int state = size();
        int start = start(state);
        int end = start + to - from;
        System.arraycopy(bytes, from, pageWithRoom(state, end), start, to - from);
        int index = hash >>> Integer.SIZE - TABLE_BITS;
        if (++tableSizes[index] > tables[index].length * 0.85) {
            tables[index] = doubled(tables[index]);
        }
        ends.add(end);
        parents.add(parent);
        insert(tables[index], (long) hash << Integer.SIZE | state + 1);
        return state;
    }

    private int start(int state) {
        return (state & PAGE_MASK) == 0 ? 0 : ends.get(state - 1);
    }

    private byte[] pageWithRoom(int state, int end) {
        int page = state >>> PAGE_SHIFT;
        if ((state & PAGE_MASK) == 0) {
            // The full page is trimmed, and its roomy buffer serves the next.
            byte[] buffer = pages[page - 1];
            byte[] trimmed = Arrays.copyOf(buffer, ends.get(state - 1));
            pages = page < pages.length ? pages : Arrays.copyOf(pages, page * 2);
            pages[page - 1] = trimmed;
            pages[page] = buffer;
        }
        if (end > pages[page].length) {
            pages[page] = Arrays.copyOf(pages[page], end * 2);
        }
        return pages[page];
    }

    private static long[] doubled(long[] table) {
        long[] larger = new long[table.length * 2];
        for (long entry : table) {
            if (entry != 0) {
                insert(larger, entry);
            }
        }
        return larger;
    }

    private static void insert(long[] table, long entry) {
        int mask = table.length - 1;
        int slot = (int) (entry >>> Integer.SIZE) & mask;
        while (table[slot] != 0) {
            slot = slot + 1 & mask;
        }
        table[slot] = entry;
    }
}
