package org.synclab.engine.internal.check;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;

/** Snapshots as bytes, one after another: seven bits to a byte, with the high bit set where more follow. */
final class Packed {
    private static final VarHandle LONGS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

    byte[] bytes = new byte[256];
    int size;

    /** Appends the snapshot, and returns its hash. */
    int append(IntArrayList snapshot) {
        int start = size;
        int count = snapshot.size();
        makeRoom(5 * count + Long.BYTES);
        byte[] out = bytes;
        int[] values = snapshot.elements();
        int at = start;
        for (int i = 0; i < count; i++) {
            int value = values[i];
            while (value >>> 7 != 0) {
                out[at++] = (byte) (value | 0x80);
                value >>>= 7;
            }
            out[at++] = (byte) value;
        }
        size = at;
        LONGS.set(out, at, 0L);
        long hash = at - start;
        for (int i = start; i < at; i += Long.BYTES) {
            hash = (hash ^ (long) LONGS.get(out, i)) * 0x9E3779B97F4A7C15L;
            hash ^= hash >>> 32;
        }
        return (int) (hash * 0xBF58476D1CE4E5B9L >>> 32);
    }

    void append(byte[] from, int start, int end) {
        makeRoom(end - start);
        System.arraycopy(from, start, bytes, size, end - start);
        size += end - start;
    }

    private void makeRoom(int more) {
        if (size + more > bytes.length) {
            bytes = Arrays.copyOf(bytes, Math.max(size + more, bytes.length * 2));
        }
    }

    static void unpack(byte[] from, int start, int end, IntArrayList snapshot) {
        snapshot.size(end - start);
        int[] values = snapshot.elements();
        int count = 0;
        for (int at = start; at < end; ) {
            int value = 0;
            byte part;
            int shift = 0;
            do {
                part = from[at++];
                value |= (part & 0x7F) << shift;
                shift += 7;
            } while (part < 0);
            values[count++] = value;
        }
        snapshot.size(count);
    }
}
