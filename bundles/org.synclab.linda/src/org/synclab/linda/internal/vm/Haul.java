package org.synclab.linda.internal.vm;

import java.util.List;
import org.synclab.language.value.TupleValue;
import org.synclab.language.value.Values;

/**
 * What an {@code inAll} or a {@code readAll} has found.
 *
 * @param tuples at least one, each as often as it was there, in an order that depends on their fields alone
 */
public record Haul(List<Tuple> tuples) {
    /** The list that the process gets. No tuple value has a single field, so such a match is that field. */
    List<Object> value() {
        return Values.list(tuples.stream()
                .map(tuple -> tuple.size() == 1 ? tuple.get(0) : TupleValue.of(tuple.fields.clone()))
                .toList());
    }
}
