package org.synclab.network.internal;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.network.Fault;
import org.synclab.network.NetworkSettings;

/** How far the scripted faults have got, and how many messages and sites chance has hit. */
final class Timeline {
    private static final int UNSAVED = -1;

    private final List<Fault> faults;
    private final int budget;
    private final Tables tables;
    private final SortedMap<Trigger, Integer> armed =
            new TreeMap<>(Comparator.comparingInt(Trigger::site).thenComparing(Trigger::event));
    private Cuts cuts = new Cuts();
    private int next;
    private int mishaps;
    private int crashes;
    /** Only a timed run gets there, so it is no part of the state. */
    private boolean overBudget;

    private int id = UNSAVED;

    /** An event after which a site is to crash or, for {@link #DROP}, a type of message that is to be dropped. */
    record Trigger(int site, String event) {
        static final int DROP = 0;
    }

    /**
     * The timeline's state. The cuts in force follow from it.
     *
     * @param next the index of the next fault
     * @param armed how many drops or crashes wait for each trigger
     * @param mishaps how much of a check's budget of lost and doubled messages is used
     * @param crashes how many crashes have come without a line
     */
    record Position(int next, Map<Trigger, Integer> armed, int mishaps, int crashes) {}

    Timeline(List<Fault> faults, int budget, Tables tables) {
        this.faults = faults;
        this.budget = budget;
        this.tables = tables;
    }

    @Nullable
    Fault next() {
        return next < faults.size() ? faults.get(next) : null;
    }

    /** Moves past the next fault, and keeps what of it lasts. */
    void advance() {
        id = UNSAVED;
        switch (faults.get(next++)) {
            case Fault.Crash crash when !crash.after().isEmpty() -> arm(new Trigger(crash.site(), crash.after()));
            case Fault.Drop drop -> arm(new Trigger(Trigger.DROP, drop.type()));
            case Fault.Restart restart ->
                armed.subMap(new Trigger(restart.site(), ""), new Trigger(restart.site() + 1, ""))
                        .clear();
            case Fault other -> rewire(other);
        }
    }

    /** Whether a message of that type is to be dropped, which uses the drop up. */
    boolean drops(String type) {
        return !armed.isEmpty() && spring(new Trigger(Trigger.DROP, type));
    }

    /** Whether the site is to crash after that event, which uses the crash up. */
    boolean crashesAfter(int site, String event) {
        return !armed.isEmpty() && spring(new Trigger(site, event));
    }

    /** Whether the next fault is a crash of that site, which may then fall between any two of its effects. */
    boolean threatens(int site) {
        return next() instanceof Fault.Crash crash
                && crash.site() == site
                && crash.after().isEmpty();
    }

    Cuts cuts() {
        return cuts;
    }

    /** Whether all of its faults have come, and none of them lasts or lies in wait. */
    boolean isSpent() {
        return next == faults.size() && armed.isEmpty() && cuts.isEmpty();
    }

    boolean allowsMishap() {
        return mishaps < budget;
    }

    boolean isOverBudget() {
        return overBudget;
    }

    void countMishap() {
        overBudget |= !allowsMishap();
        if (allowsMishap() && budget != NetworkSettings.ANY_FAULTS) {
            mishaps++;
            id = UNSAVED;
        }
    }

    int crashes() {
        return crashes;
    }

    void countCrash() {
        crashes++;
        id = UNSAVED;
    }

    int save() {
        if (id == UNSAVED) {
            id = tables.positions.id(new Position(next, Map.copyOf(armed), mishaps, crashes));
        }
        return id;
    }

    void restore(int saved) {
        if (id == saved) {
            return;
        }
        Position position = tables.positions.get(saved);
        if (next != position.next) {
            next = position.next;
            cuts = new Cuts();
            faults.subList(0, next).forEach(this::rewire);
        }
        armed.clear();
        armed.putAll(position.armed);
        mishaps = position.mishaps;
        crashes = position.crashes;
        id = saved;
    }

    private void rewire(Fault fault) {
        switch (fault) {
            case Fault.Cut cut -> cuts.cut(cut.from(), cut.to());
            case Fault.Partition partition -> cuts.partition(partition.groups());
            case Fault.Heal heal -> cuts = new Cuts();
            default -> {
                // The other faults leave the links alone.
            }
        }
    }

    private void arm(Trigger trigger) {
        armed.merge(trigger, 1, Integer::sum);
    }

    private boolean spring(Trigger trigger) {
        Integer waiting = armed.remove(trigger);
        if (waiting == null) {
            return false;
        }
        if (waiting > 1) {
            armed.put(trigger, waiting - 1);
        }
        id = UNSAVED;
        return true;
    }
}
