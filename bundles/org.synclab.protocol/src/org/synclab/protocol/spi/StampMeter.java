package org.synclab.protocol.spi;

import java.util.IdentityHashMap;
import java.util.Map;
import java.util.function.LongFunction;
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
    private boolean textTaken;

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

    /** A stamp's text. Measured code gets none, so that it shows whether the text matters to it. */
    public static String text(long time) {
        if (running() instanceof StampMeter meter) {
            meter.textTaken = true;
            return "?";
        }
        return Long.toString(time);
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

    /** Runs the code. */
    public void measure(Runnable code) {
        everUsed = true;
        RUNNING.set(this);
        try {
            code.run();
        } finally {
            RUNNING.remove();
        }
    }

    /** The greatest raise so far, and at most {@link #UNBOUNDED}. */
    public long reach() {
        return reach;
    }

    /** Whether the code has asked for a stamp's text. */
    public boolean isTextTaken() {
        return textTaken;
    }

    private long meet(Object stamp, long time) {
        long raise = raises.getOrDefault(stamp, time < 0 ? UNBOUNDED : Math.min(time, UNBOUNDED));
        reach = Math.max(reach, raise);
        return raise;
    }
}
