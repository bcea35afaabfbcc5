package org.synclab.linda.internal.live;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.engine.Chooser;
import org.synclab.engine.Dice;
import org.synclab.linda.internal.world.Actor;

/** Decides as the live run did, and notes the draws. Until it is told what to expect, as in init, it picks at random. */
final class MirrorChooser implements Chooser {
    private final List<String> draws = new ArrayList<>();
    private Dice dice;
    private @Nullable Object picked;
    private Set<String> readers = Set.of();

    MirrorChooser(Dice dice) {
        this.dice = dice;
    }

    /** Each process draws from a seed of its own, so its twin on a host gets the same values. */
    void drawFrom(Dice own) {
        dice = own;
    }

    /** Says which tuple is matched or which waiter takes it, and which waiters are served. */
    void expect(Object chosen, List<? extends Actor> served) {
        picked = chosen;
        readers = served.stream().map(Actor::reads).collect(Collectors.toSet());
    }

    List<String> takeDraws() {
        List<String> taken = List.copyOf(draws);
        draws.clear();
        return taken;
    }

    @Override
    public long draw(long min, long max) {
        long value = dice.draw(min, max);
        draws.add(Long.toString(value));
        return value;
    }

    @Override
    public int pick(int count, IntFunction<String> meaning) {
        return note(readers.contains(meaning.apply(0)) ? 0 : 1, meaning);
    }

    /** What was picked live may be no alternative here. The mirror then finds that the wrong one was served. */
    @Override
    public int pick(int count, IntFunction<String> meaning, ToIntFunction<String> index) {
        Object chosen = picked;
        return note(
                chosen == null ? dice.pick(count, meaning) : Math.max(0, index.applyAsInt(chosen.toString())), meaning);
    }

    private int note(int index, IntFunction<String> meaning) {
        draws.add(meaning.apply(index));
        return index;
    }

    @Override
    public boolean allows(String meaning) {
        return false;
    }

    @Override
    public boolean passesTime() {
        draws.add(SLEEP);
        return true;
    }
}
