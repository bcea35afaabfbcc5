package org.synclab.engine;

import java.util.function.IntFunction;

/** Seeded random numbers (SplitMix64), spelled out so that one seed gives one run on every machine and JDK. */
public final class Dice implements Chooser {
    private long state;

    /** Dice for that seed. */
    public Dice(long seed) {
        state = seed;
        state = next();
    }

    @Override
    public long draw(long min, long max) {
        if (min == max) {
            return min;
        }
        long count = max - min + 1;
        return count == 0 ? next() : min + Math.unsignedMultiplyHigh(next(), count);
    }

    @Override
    public int pick(int count, IntFunction<String> meaning) {
        return (int) draw(0, count - 1);
    }

    @Override
    public boolean allows(String meaning) {
        return false;
    }

    @Override
    public boolean passesTime() {
        return true;
    }

    /** Whether something with that probability happens. */
    public boolean happens(double probability) {
        return (next() >>> 11) * 0x1p-53 < probability;
    }

    private long next() {
        long bits = state += 0x9E3779B97F4A7C15L;
        bits = (bits ^ bits >>> 30) * 0xBF58476D1CE4E5B9L;
        bits = (bits ^ bits >>> 27) * 0x94D049BB133111EBL;
        return bits ^ bits >>> 31;
    }
}
