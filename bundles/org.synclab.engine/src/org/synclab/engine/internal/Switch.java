package org.synclab.engine.internal;

import java.util.function.IntFunction;
import java.util.function.ToIntFunction;
import org.synclab.engine.Chooser;

/** A chooser whose place different ones take in turn. */
public final class Switch implements Chooser {
    private Chooser current;

    /** Begins with that chooser. */
    public Switch(Chooser first) {
        current = first;
    }

    /** Lets that chooser decide from now on. */
    public void use(Chooser chooser) {
        current = chooser;
    }

    @Override
    public long draw(long min, long max) {
        return current.draw(min, max);
    }

    @Override
    public int pick(int count, IntFunction<String> meaning) {
        return current.pick(count, meaning);
    }

    @Override
    public int pick(int count, IntFunction<String> meaning, ToIntFunction<String> index) {
        return current.pick(count, meaning, index);
    }

    @Override
    public boolean allows(String meaning) {
        return current.allows(meaning);
    }

    @Override
    public boolean passesTime() {
        return current.passesTime();
    }

    @Override
    public long drawTime(long min, long max) {
        return current.drawTime(min, max);
    }

    @Override
    public boolean pauses() {
        return current.pauses();
    }
}
