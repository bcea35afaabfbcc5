package org.synclab.transport.internal.server;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.Function;
import org.synclab.space.Lease;
import org.synclab.space.LocalSpace;
import org.synclab.space.Snapshot;
import org.synclab.space.Tuple;
import org.synclab.transport.internal.wire.Reply;
import org.synclab.transport.internal.wire.TupleCodec;

/** Cuts long results down to what fits a frame. */
final class Portions {
    private static final long PART_WEIGHT = 256 << 10;
    private static final long PICTURE_WEIGHT = 2 << 20;
    private static final int PICTURE_ROWS = 10_000;

    private Portions() {}

    /** The replies that carry these matches, made one by one. */
    static Iterator<Reply> parts(List<Lease> matches) {
        return new Iterator<>() {
            private int next;
            private boolean more = true;

            @Override
            public boolean hasNext() {
                return more;
            }

            @Override
            public Reply next() {
                List<Tuple> part = new ArrayList<>();
                for (long weight = 0; next < matches.size() && weight < PART_WEIGHT; ) {
                    part.add(matches.get(next++).tuple());
                    weight += next < matches.size() ? TupleCodec.weight(part.getLast()) : 0;
                }
                more = next < matches.size();
                return new Reply.Found(part, more);
            }
        };
    }

    static Snapshot picture(LocalSpace space, int limit) {
        Snapshot whole = space.snapshot(Math.min(limit, PICTURE_ROWS));
        return new Snapshot(
                head(whole.tuples(), tuple -> tuple),
                whole.tupleCount(),
                head(whole.waiters(), waiter -> List.of(waiter.caller(), waiter.template())),
                whole.waiterCount(),
                whole.leasedCount());
    }

    private static <T> List<T> head(List<T> rows, Function<T, Object> contents) {
        int count = 0;
        for (long weight = 0; count < rows.size() && weight < PICTURE_WEIGHT; count++) {
            weight += TupleCodec.weight(contents.apply(rows.get(count)));
        }
        return rows.subList(0, count);
    }
}
