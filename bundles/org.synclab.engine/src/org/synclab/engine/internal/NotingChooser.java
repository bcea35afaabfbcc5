package org.synclab.engine.internal;

import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.function.ToIntFunction;
import org.synclab.engine.Chooser;

/** Passes on another chooser's decisions, and notes each by its meaning. */
public record NotingChooser(Chooser inner, Consumer<String> note) implements Chooser {
    @Override
    public long draw(long min, long max) {
        return noted(inner.draw(min, max));
    }

    @Override
    public long drawTime(long min, long max) {
        return noted(inner.drawTime(min, max));
    }

    @Override
    public int pick(int count, IntFunction<String> meaning) {
        return noted(inner.pick(count, meaning), count, meaning);
    }

    @Override
    public int pick(int count, IntFunction<String> meaning, ToIntFunction<String> index) {
        return noted(inner.pick(count, meaning, index), count, meaning);
    }

    @Override
    public boolean allows(String meaning) {
        return noted(inner.allows(meaning), meaning);
    }

    @Override
    public boolean passesTime() {
        return noted(inner.passesTime(), SLEEP);
    }

    @Override
    public boolean pauses() {
        return noted(inner.pauses(), PAUSE);
    }

    private long noted(long value) {
        note.accept(Long.toString(value));
        return value;
    }

    private int noted(int picked, int count, IntFunction<String> meaning) {
        if (count > 1) {
            note.accept(meaning.apply(picked));
        }
        return picked;
    }

    private boolean noted(boolean yes, String meaning) {
        if (yes) {
            note.accept(meaning);
        }
        return yes;
    }
}
