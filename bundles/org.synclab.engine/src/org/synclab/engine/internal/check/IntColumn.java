package org.synclab.engine.internal.check;

import java.util.Arrays;

/** A growing list of ints that is never copied, since it may fill much of the heap. */
final class IntColumn {
    private static final int SHIFT = 14;
    private static final int MASK = (1 << SHIFT) - 1;

    private int[][] chunks = new int[1][];
    private int size;

    int size() {
        return size;
    }

    int get(int index) {
        return chunks[index >>> SHIFT][index & MASK];
    }

    void add(int value) {
        if (size == Integer.MAX_VALUE) {
            throw new OutOfMemoryError("a column is full");
        }
        int chunk = size >>> SHIFT;
        if ((size & MASK) == 0) {
            chunks = chunk < chunks.length ? chunks : Arrays.copyOf(chunks, chunk * 2);
            chunks[chunk] = new int[MASK + 1];
        }
        chunks[chunk][size++ & MASK] = value;
    }
}
