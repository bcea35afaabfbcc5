package org.synclab.linda.internal.world;

import java.util.HashMap;
import java.util.Map;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.engine.Chooser;
import org.synclab.interpreter.Machine;
import org.synclab.linda.internal.vm.Local;
import org.synclab.linda.internal.vm.Need;

/**
 * Watches the local code of one process in one step. Where sleeps are skipped and every draw is tried, a local loop
 * could make a step endless, or its choices. So the step is cut short there, alike in a search and in its replay.
 */
final class Stretch {
    private static final int MOST_SLEEPS = 1000;

    /** What to do with a process at a draw or a skipped sleep. */
    enum Advice {
        GO_ON,
        /** It is in a loop that does nothing at all. */
        IDLE,
        /** End the step here. */
        CUT
    }

    private final Chooser chooser;
    private final Map<Local, Integer> effectsWhenSeen = new HashMap<>();
    private @Nullable Local first;
    private int effectsAtFirst;
    private int effects;
    private int sleeps;
    private long rounds;
    private double branches;
    private double mostBranches;
    private boolean timed;

    Stretch(Chooser chooser) {
        this.chooser = chooser;
    }

    /** Starts afresh, with a limit on the ways in which the draws may fall. */
    void begin(double branchLimit) {
        if (first != null) {
            first = null;
            effectsWhenSeen.clear();
        }
        effects = 0;
        sleeps = 0;
        rounds = 0;
        branches = 1;
        mostBranches = branchLimit;
        timed = false;
    }

    /** The process did something that makes a repeated state more than idling. */
    void effect() {
        effects++;
    }

    Advice atSleep(Local local, long roundsSinceLast) {
        rounds += roundsSinceLast;
        return ++sleeps > MOST_SLEEPS || rounds > Machine.ROUNDS ? Advice.CUT : visit(local);
    }

    Advice atDraw(Local local, Need.Draw draw) {
        // A timed run draws one value each time, so it needs no cut.
        timed = timed || first != null && chooser.passesTime();
        if (timed) {
            return Advice.GO_ON;
        }
        Advice advice = branches > mostBranches ? Advice.CUT : visit(local);
        branches *= draw.isTime() ? 1 : (double) draw.max() - draw.min() + 1;
        effects++;
        return advice;
    }

    private Advice visit(Local local) {
        Local earliest = first;
        if (earliest == null) {
            first = local;
            effectsAtFirst = effects;
            return Advice.GO_ON;
        }
        if (effectsWhenSeen.isEmpty()) {
            effectsWhenSeen.put(earliest.cleared(), effectsAtFirst);
        }
        Integer before = effectsWhenSeen.put(local.cleared(), effects);
        if (before == null) {
            return Advice.GO_ON;
        }
        return before == effects ? Advice.IDLE : Advice.CUT;
    }
}
