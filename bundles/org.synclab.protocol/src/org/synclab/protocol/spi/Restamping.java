package org.synclab.protocol.spi;

import java.lang.reflect.Field;
import java.util.function.LongFunction;
import org.synclab.protocol.LogicalTime;

/** Replaces each stamp in a value, of whichever type. It must keep their order. */
@FunctionalInterface
public interface Restamping {
    /**
     * What takes a stamp's place.
     *
     * @param maker makes a new stamp of the same type
     */
    Object replace(Object stamp, long time, LongFunction<Object> maker);

    /** An immutable value that may have stamps in it. */
    interface Holder {
        /** The same with each stamp replaced. */
        Holder restamped(Restamping change);
    }

    /** A stamp or a holder after this change, and anything else as it is. */
    default Object applyTo(Object value) {
        if (value instanceof LogicalTime stamp) {
            return replace(stamp, timeOf(stamp), LogicalTime.ZERO::plus);
        }
        return value instanceof Holder holder ? holder.restamped(this) : value;
    }

    /** The number that a stamp keeps from handlers. */
    static long timeOf(LogicalTime stamp) {
        final class Access {
            static final Field TIME = Fields.of(LogicalTime.class).getFirst();
        }
        return Fields.read(Access.TIME, stamp) instanceof Long time ? time : 0;
    }
}
