package org.synclab.engine.internal.network;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.engine.network.Fault;

/** How far the scripted faults have got, and how many messages chance has lost or doubled. */
final class Timeline {
    private final List<Fault> faults;
    private final int budget;
    private final Tables tables;
    private Position position = new Position(0, List.of(), List.of(), 0);
    private int id = -1;

    /**
     * The timeline's state.
     *
     * @param next the index of the next fault
     * @param armed the drops and crashes that wait for their event
     * @param cuts the partitions and cuts in force
     * @param mishaps how much of a check's budget of lost and doubled messages is used
     */
    record Position(int next, List<Fault> armed, List<Fault> cuts, int mishaps) {}

    Timeline(List<Fault> faults, int budget, Tables tables) {
        this.faults = faults;
        this.budget = budget;
        this.tables = tables;
    }

    @Nullable
    Fault next() {
        return position.next < faults.size() ? faults.get(position.next) : null;
    }

    /** Moves past the next fault, and keeps what of it lasts. */
    void advance() {
        Fault fault = faults.get(position.next);
        List<Fault> armed = new ArrayList<>(position.armed);
        List<Fault> cuts = new ArrayList<>(position.cuts);
        switch (fault) {
            case Fault.Crash crash -> armed.addAll(crash.after().isEmpty() ? List.of() : List.of(crash));
            case Fault.Restart restart ->
                armed.removeIf(waiting -> waiting instanceof Fault.Crash crash && crash.site() == restart.site());
            case Fault.Drop drop -> armed.add(drop);
            case Fault.Partition partition -> cuts.add(partition);
            case Fault.Cut cut -> cuts.add(cut);
            case Fault.Heal heal -> cuts.clear();
        }
        moveTo(new Position(position.next + 1, armed, cuts, position.mishaps));
    }

    /** Whether a message of that type is to be dropped, which uses the drop up. */
    boolean drops(String type) {
        return !position.armed.isEmpty()
                && spring(
                        fault -> fault instanceof Fault.Drop drop && drop.type().equals(type));
    }

    /** Whether the site is to crash after that event, which uses the crash up. */
    boolean crashesAfter(int site, String event) {
        return !position.armed.isEmpty()
                && spring(fault -> fault instanceof Fault.Crash crash
                        && crash.site() == site
                        && crash.after().equals(event));
    }

    /** Whether the next fault is a crash of that site, which may then fall between any two of its effects. */
    boolean threatens(int site) {
        return next() instanceof Fault.Crash crash
                && crash.site() == site
                && crash.after().isEmpty();
    }

    boolean hasCuts() {
        return !position.cuts.isEmpty();
    }

    boolean isCut(int from, int to) {
        return hasCuts() && position.cuts.stream().anyMatch(cut -> cut.cuts(from, to));
    }

    boolean allowsMishap() {
        return position.mishaps < budget;
    }

    void countMishap() {
        if (allowsMishap()) {
            moveTo(new Position(position.next, position.armed, position.cuts, position.mishaps + 1));
        }
    }

    int save() {
        if (id < 0) {
            id = tables.positions.id(position);
        }
        return id;
    }

    void restore(int saved) {
        if (id != saved) {
            position = tables.positions.get(saved);
            id = saved;
        }
    }

    private boolean spring(Predicate<Fault> trigger) {
        for (int i = 0; i < position.armed.size(); i++) {
            if (trigger.test(position.armed.get(i))) {
                List<Fault> armed = new ArrayList<>(position.armed);
                armed.remove(i);
                moveTo(new Position(position.next, armed, position.cuts, position.mishaps));
                return true;
            }
        }
        return false;
    }

    private void moveTo(Position other) {
        position = other;
        id = -1;
    }
}
