package org.synclab.engine.internal;

import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongHeapPriorityQueue;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.synclab.engine.Agenda;
import org.synclab.engine.Dice;
import org.synclab.engine.Step;
import org.synclab.engine.World;

/** Virtual time: steps by the time at which they are due. Among those of one time, each is equally likely to be next. */
public final class Calendar implements Agenda {
    private final Dice dice;
    private final LongHeapPriorityQueue times = new LongHeapPriorityQueue();
    private final Long2ObjectOpenHashMap<Slot> slots = new Long2ObjectOpenHashMap<>();
    private Slot current = new Slot();
    private long now;

    private static final class Slot {
        final List<Step> first = new ArrayList<>(0);
        final List<Step> others = new ArrayList<>();
    }

    /** An empty calendar at time 0. */
    public Calendar(Dice dice) {
        this.dice = dice;
    }

    @Override
    public long now() {
        return now;
    }

    @Override
    public long after(long min, long max) {
        long due = now + dice.draw(min, max);
        return due < now ? Long.MAX_VALUE : due;
    }

    @Override
    public boolean happens(double probability) {
        return dice.happens(probability);
    }

    @Override
    public void offer(Step step, long due) {
        Slot slot = due <= now ? current : slots.get(due);
        if (slot == null) {
            slot = new Slot();
            slots.put(due, slot);
            times.enqueue(due);
        }
        (step.comesFirst() ? slot.first : slot.others).add(step);
    }

    /** Removes the steps up to the next one that can be taken in a world that is not over, and moves to its time. */
    public Step nextEnabledIn(World world) {
        Step step = next();
        while (!world.isEnabled(step)) {
            step = next();
        }
        return step;
    }

    private Step next() {
        if (current.first.isEmpty() && current.others.isEmpty()) {
            if (times.isEmpty()) {
                throw new IllegalStateException("the world has steps left that it never offered");
            }
            now = times.dequeueLong();
            current = slots.remove(now);
        }
        if (!current.first.isEmpty()) {
            return current.first.removeFirst();
        }
        List<Step> due = current.others;
        Collections.swap(due, (int) dice.draw(0, due.size() - 1), due.size() - 1);
        return due.removeLast();
    }
}
