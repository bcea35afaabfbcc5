package org.synclab.linda.internal.world;

import java.util.Collections;
import java.util.Comparator;
import java.util.stream.Stream;
import org.synclab.linda.internal.vm.Tuple;

/** A tuple, and how many times it is in the space. */
public record Copies(Tuple tuple, int count) {
    public static final Comparator<Copies> ORDER = (a, b) -> TupleOrder.compare(a.tuple, b.tuple);

    public Stream<Tuple> each() {
        return Collections.nCopies(count, tuple).stream();
    }
}
