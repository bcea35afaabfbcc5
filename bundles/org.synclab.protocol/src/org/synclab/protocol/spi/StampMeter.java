package org.synclab.protocol.spi;

import java.util.IdentityHashMap;
import java.util.Map;
import java.util.function.LongFunction;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.eclipse.jdt.annotation.Nullable;

/**
 * Measures the <i>reach</i> of some code: by how much it raises the stamps that it was lent. Any other stamp is a constant,
 * and counts as raised from 0. Code cannot tell gaps between stamps apart that are all wider than its reach. Every type of
 * stamp reports its operations here.
 */
public final class StampMeter {
    /** The reach of code that may depend on a stamp's very number. */
    public static final long UNBOUNDED = Integer.MAX_VALUE;

    private static final ThreadLocal<@Nullable StampMeter> RUNNING = new ThreadLocal<>();

    /** Spares runs the look-up. A thread that measures has set it itself. */
    private static boolean everUsed;

    private final Map<Object, Long> raises = new IdentityHashMap<>();
    private long reach;
    private @Nullable Code code;

    /** Orders two stamps. */
    public static int compare(Object one, long time, Object other, long otherTime) {
        if (running() instanceof StampMeter meter) {
            meter.meet(one, time);
            meter.meet(other, otherTime);
        }
        return Long.compare(time, otherTime);
    }

    /** Hears that a stamp was raised, and returns the new one. */
    public static <T> T raised(Object stamp, long time, long ticks, T result) {
        if (running() instanceof StampMeter meter) {
            long raise = Math.min(meter.meet(stamp, time) + Math.min(ticks, UNBOUNDED), UNBOUNDED);
            meter.raises.put(result, raise);
            meter.reach = Math.max(meter.reach, raise);
        }
        return result;
    }

    /** A stamp's text. Measured code that may do more than print it depends on the number. */
    public static String text(long time) {
        if (running() instanceof StampMeter meter && meter.code instanceof Code code) {
            long before = meter.reach;
            // It stays so if the inquiry itself throws.
            meter.reach = UNBOUNDED;
            if (code.onlyPrints(StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE)
                    .walk(Stream::toList))) {
                meter.reach = before;
            }
        }
        return Long.toString(time);
    }

    /** A stamp's hash code, by which a table would show the number. */
    public static int hash(long time) {
        if (running() instanceof StampMeter meter) {
            meter.reach = UNBOUNDED;
        }
        return Long.hashCode(time);
    }

    /** Makes a text that is known to be only printed. */
    public static String forPrinting(Supplier<String> text) {
        if (!(running() instanceof StampMeter meter)) {
            return text.get();
        }
        RUNNING.remove();
        try {
            return text.get();
        } finally {
            RUNNING.set(meter);
        }
    }

    private static @Nullable StampMeter running() {
        return everUsed ? RUNNING.get() : null;
    }

    /** A {@link Restamping} that gives copies for the code to work on. */
    public Object lend(Object stamp, long time, LongFunction<Object> maker) {
        Object copy = maker.apply(time);
        raises.put(copy, 0L);
        return copy;
    }

    /** A {@link Restamping} for what the code has left behind, which it does not change. */
    public Object collect(Object stamp, long time, LongFunction<Object> maker) {
        meet(stamp, time);
        return stamp;
    }

    /** Runs a handler of that code. */
    public void measure(Code measured, Runnable handler) {
        code = measured;
        everUsed = true;
        RUNNING.set(this);
        try {
            handler.run();
        } finally {
            RUNNING.remove();
        }
    }

    /** The greatest raise so far, and at most {@link #UNBOUNDED}. */
    public long reach() {
        return reach;
    }

    private long meet(Object stamp, long time) {
        long raise = raises.getOrDefault(stamp, time < 0 ? UNBOUNDED : Math.min(time, UNBOUNDED));
        reach = Math.max(reach, raise);
        return raise;
    }
}
