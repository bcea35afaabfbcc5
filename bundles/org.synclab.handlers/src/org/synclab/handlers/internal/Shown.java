package org.synclab.handlers.internal;

import java.util.stream.IntStream;
import org.synclab.language.value.MapValue;
import org.synclab.language.value.TupleValue;
import org.synclab.language.value.Values;
import org.synclab.network.Role;

/** A variable's value on its way to a view or a property. */
record Shown(Object value) implements Role.Value {
    static Object of(Object value) {
        return value instanceof Number || value instanceof Boolean || value instanceof String
                ? value
                : new Shown(value);
    }

    @Override
    public boolean isNone() {
        return value.equals(Values.NONE);
    }

    @Override
    public IntStream sites() {
        return sitesIn(value);
    }

    @Override
    public String toString() {
        return Values.literal(value);
    }

    /** A tuple names the site in its last field, as in (stamp, site), and a map those that are its keys. */
    private static IntStream sitesIn(Object value) {
        return switch (value) {
            case Long site -> IntStream.of(Math.clamp(site, 0, Integer.MAX_VALUE));
            case TupleValue tuple -> sitesIn(tuple.get(tuple.size() - 1));
            case MapValue map -> map.keys().stream().flatMapToInt(Shown::sitesIn);
            default -> Values.parts(value).stream().flatMapToInt(Shown::sitesIn);
        };
    }
}
