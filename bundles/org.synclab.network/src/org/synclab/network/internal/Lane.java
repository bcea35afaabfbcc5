package org.synclab.network.internal;

import java.util.Arrays;
import org.eclipse.jdt.annotation.Nullable;

/** The messages on one link, oldest first; in a very large network, on a few links. Immutable. */
final class Lane {
    static final Lane EMPTY = new Lane(new Envelope[0]);

    final Envelope[] envelopes;

    /** Its number in the world's {@link Tables}, once known. */
    int id = -1;

    /** Its place among the buckets, once it has been restored. */
    int slot = -1;

    Lane(Envelope[] envelopes) {
        this.envelopes = envelopes;
    }

    Lane inserting(int index, Envelope envelope) {
        Envelope[] more = Arrays.copyOf(envelopes, envelopes.length + 1);
        System.arraycopy(envelopes, index, more, index + 1, envelopes.length - index);
        more[index] = envelope;
        return new Lane(more);
    }

    Lane removing(int index) {
        if (envelopes.length == 1) {
            return EMPTY;
        }
        Envelope[] fewer = Arrays.copyOf(envelopes, envelopes.length - 1);
        System.arraycopy(envelopes, index + 1, fewer, index, fewer.length - index);
        return new Lane(fewer);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Lane that && Arrays.equals(envelopes, that.envelopes);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(envelopes);
    }
}
