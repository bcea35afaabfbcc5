package org.synclab.linda.internal.search;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.engine.Reduction;
import org.synclab.engine.Step;
import org.synclab.engine.World;
import org.synclab.linda.internal.vm.Need;
import org.synclab.linda.internal.world.LindaWorld;
import org.synclab.linda.internal.world.Move;

/**
 * Takes at once the steps that may come before all others, and lets nobody become a waiter until nothing else can happen.
 * Handing a tuple to a waiter is the same as an {@code out} and an {@code in} one after the other, so no end is lost.
 *
 * <p>A chain of steps is short, and in the state where it stops every process gets its turn. So none is put off for ever.
 */
public final class PartialOrder implements Reduction.Guide {
    private static final int STEPS_PER_PROCESS = 4;
    private static final int MOST_WAYS = 16;

    /** Hurrying a program that only piles things up would drive it into a limit, by a run that nobody can read. */
    private static final int CROWDED = 1000;

    private final LindaWorld<?> world;
    private final SearchStore store;
    private final StandIns standIns;
    private final Predicate<Need> mayComeFirst;

    /** Guides a world of a search. */
    public PartialOrder(World world, StandIns standIns, Predicate<Need> mayComeFirst) {
        this.world = (LindaWorld<?>) world;
        this.store = (SearchStore) this.world.store();
        this.standIns = standIns;
        this.mayComeFirst = mayComeFirst;
    }

    @Override
    public List<Step> select(List<Step> enabled) {
        int waits = 0;
        for (int i = 0; i < enabled.size(); i++) {
            waits += isWait(enabled.get(i)) ? 1 : 0;
        }
        if (waits == 0) {
            return enabled;
        }
        if (waits < enabled.size()) {
            List<Step> others = new ArrayList<>(enabled);
            others.removeIf(PartialOrder::isWait);
            return others;
        }
        Situation first = null;
        for (Step step : enabled) {
            first = earlier(first, store.mover((Move) step).situation);
        }
        return first == null ? enabled : List.of(first.moveToWait);
    }

    private static boolean isWait(Step step) {
        return ((Move) step).toWait();
    }

    @Override
    public @Nullable Step next(int taken) {
        Seats seats = store.seats;
        if (taken > STEPS_PER_PROCESS * (seats.size() + 2)
                || world.ways() > MOST_WAYS
                || seats.size() + store.tupleCount() > CROWDED) {
            return null;
        }
        Situation first = null;
        for (int at = 0; at < seats.size(); at++) {
            Situation situation = seats.get(at).situation;
            first = comesFirst(situation) ? earlier(first, situation) : first;
        }
        return first == null ? null : first.move;
    }

    private boolean comesFirst(Situation situation) {
        Boolean known = situation.comesFirst;
        if (known == null) {
            known = mayComeFirst.test(situation.local.need());
            situation.comesFirst = known;
        }
        return known;
    }

    /** Names have no say, so that a real state and the one that stands for it go the same way. */
    private Situation earlier(@Nullable Situation known, Situation other) {
        Tables tables = store.tables;
        return known == null || StandIns.compare(standIns.of(other, tables), standIns.of(known, tables), tables) < 0
                ? other
                : known;
    }
}
