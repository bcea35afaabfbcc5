package org.synclab.network.internal;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.Set;
import org.synclab.engine.Chooser;
import org.synclab.engine.Reduction;
import org.synclab.network.NetworkSight;

/**
 * Keeps only the order of a state's stamps, and the gaps between them that are below a cap. All wider gaps become
 * {@link #WIDE}, which makes no difference to a step that raises stamps by less than the cap. Such a step may narrow a wide
 * gap, though, and then each width that it could have is tried. That adds runs and removes none.
 */
public final class CappedGaps implements Reduction.Guide {
    /** So large that a sum of gaps still shows how many were wide. */
    private static final long WIDE = 1L << 40;

    private static final int FIRST_CAP = 2;
    private static final int LAST_CAP = 9;

    private final Net net;
    private final StateStamps stamps;
    private final Chooser chooser;
    private final int cap;

    private CappedGaps(Net net, NetworkSight sight, Chooser chooser, int cap) {
        this.net = net;
        this.chooser = chooser;
        this.cap = cap;
        stamps = new StateStamps(net, new Observed(net, sight));
        net.stampsShift = true;
        net.reach();
    }

    /** The reduction, which gives up once a property reads a stamp. */
    public static Reduction under(NetworkSight sight) {
        return cappedAt(FIRST_CAP, sight);
    }

    private static Reduction cappedAt(int cap, NetworkSight sight) {
        return new Reduction(
                "normalised stamps",
                Set.of(Reduction.Blur.REALITY),
                (world, chooser) -> new CappedGaps(((NetworkWorld) world).net, sight, chooser, cap),
                cap < LAST_CAP ? cappedAt(2 * cap - 1, sight) : null);
    }

    @Override
    public boolean normalise(IntArrayList snapshot) {
        long[] times = stamps.in(snapshot);
        if (net.reach() >= cap || times[0] < 0 || stamps.areSeen(snapshot)) {
            throw new Reduction.Misfit();
        }
        long[] capped = new long[times.length];
        for (int i = 1; i < times.length; i++) {
            capped[i] = capped[i - 1] + capped(times[i] - times[i - 1]);
        }
        boolean moves = !Arrays.equals(times, capped);
        if (moves) {
            stamps.move(snapshot, times, capped);
        }
        return moves;
    }

    private long capped(long gap) {
        long wide = Math.round((double) gap / WIDE);
        long least = Math.max(1, gap - wide * (WIDE - cap));
        long width = wide > 0 && least < cap ? chooser.draw(least, cap) : least;
        return width < cap ? width : WIDE;
    }
}
