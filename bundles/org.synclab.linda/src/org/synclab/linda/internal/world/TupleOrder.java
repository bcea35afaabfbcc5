package org.synclab.linda.internal.world;

import org.synclab.language.value.Order;
import org.synclab.language.value.Values;
import org.synclab.linda.internal.vm.Tuple;
import org.synclab.model.FieldType;

/** A total order of tuples that depends on them alone: by space, then field by field, first by type and then by value. */
public final class TupleOrder {
    private TupleOrder() {}

    public static int compare(Tuple a, Tuple b) {
        if (!a.space().equals(b.space())) {
            return a.space().compareTo(b.space());
        }
        for (int i = 0; i < Math.min(a.size(), b.size()); i++) {
            int order = compareValues(a.get(i), b.get(i));
            if (order != 0) {
                return order;
            }
        }
        return Integer.compare(a.size(), b.size());
    }

    private static int compareValues(Object a, Object b) {
        if (a == b) {
            return 0;
        }
        if (a instanceof Long x && b instanceof Long y) {
            return Long.compare(x, y);
        }
        FieldType type = Values.typeOf(a);
        if (type != Values.typeOf(b)) {
            return type.compareTo(Values.typeOf(b));
        }
        return switch (type) {
            case BOOL -> Boolean.compare((Boolean) a, (Boolean) b);
            case TUPLE, LIST, SET, MAP -> compare(asTuple(a), asTuple(b));
            default -> Order.compare(a, b);
        };
    }

    private static Tuple asTuple(Object sequence) {
        return new Tuple(Tuple.DEFAULT_SPACE, Values.parts(sequence).toArray());
    }
}
