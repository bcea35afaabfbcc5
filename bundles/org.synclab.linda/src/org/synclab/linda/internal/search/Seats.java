package org.synclab.linda.internal.search;

import java.util.AbstractList;
import java.util.Arrays;
import java.util.RandomAccess;
import java.util.function.IntPredicate;
import org.synclab.linda.internal.vm.Launch;
import org.synclab.linda.internal.world.Identity;

/**
 * The processes of the current state, in order. A search saves and restores them for every step, and a step moves only
 * one or two. So their numbers are kept in an array that is copied whole, and mended where a process has moved.
 */
final class Seats extends AbstractList<Seat> implements RandomAccess {
    private static final int MOST_MOVED = 16;

    private final Tables tables;
    private final Seat[] moved = new Seat[MOST_MOVED];
    private Seat[] seats = {};
    private int[] ids = {};
    private int size;
    private int movedCount;

    /** Whether the ids are right, except for the seats listed as moved. */
    private boolean numbered = true;

    Seats(Tables tables) {
        this.tables = tables;
    }

    @Override
    public Seat get(int index) {
        return seats[index];
    }

    @Override
    public int size() {
        return size;
    }

    /** Seats a new process among the others, with the smallest number that no namesake has. */
    Seat insert(Launch launch) {
        Identity eldest = new Identity(launch.routine(), launch.name(), 1);
        int first = firstWhere(0, at -> seats[at].who().compareTo(eldest) >= 0);
        // Namesakes sit side by side with rising numbers, so the first gap in the numbers is found by halving.
        int free = firstWhere(first, at -> {
            Identity who = seats[at].who();
            return !who.family().equals(launch.name()) || who.number() != at - first + 1;
        });
        Identity who = new Identity(launch.routine(), launch.name(), free - first + 1);
        makeRoom(size + 1);
        System.arraycopy(seats, free, seats, free + 1, size++ - free);
        seats[free] = new Seat(tables.situation(who, launch.start()));
        numbered = false;
        return seats[free];
    }

    void vacate(Seat seat) {
        int at = firstWhere(0, other -> seats[other].who().compareTo(seat.who()) >= 0);
        System.arraycopy(seats, at + 1, seats, at, --size - at);
        numbered = false;
    }

    void move(Seat seat, Situation to) {
        seat.situation = to;
        if (movedCount == MOST_MOVED) {
            numbered = false;
        } else if (movedCount == 0 || moved[movedCount - 1] != seat) {
            moved[movedCount++] = seat;
        }
    }

    /** Writes each process's number, brings each {@link Seat#index} up to date, and returns the end. */
    int save(int[] snapshot, int start) {
        if (numbered) {
            for (int i = 0; i < movedCount; i++) {
                ids[moved[i].index] = tables.id(moved[i].situation);
            }
        } else {
            for (int at = 0; at < size; at++) {
                seats[at].index = at;
                ids[at] = tables.id(seats[at].situation);
            }
        }
        numbered = true;
        movedCount = 0;
        System.arraycopy(ids, 0, snapshot, start, size);
        return start + size;
    }

    int restore(int[] snapshot, int start, int count) {
        int trusted = numbered && movedCount == 0 ? size : 0;
        makeRoom(count);
        for (int at = 0; at < count; at++) {
            int id = snapshot[start + at];
            if (at >= trusted || ids[at] != id) {
                ids[at] = id;
                if (at >= size) {
                    seats[at] = new Seat(tables.situation(id));
                } else {
                    seats[at].situation = tables.situation(id);
                }
                seats[at].index = at;
            }
        }
        size = count;
        numbered = true;
        movedCount = 0;
        return start + count;
    }

    private void makeRoom(int count) {
        if (count > seats.length) {
            seats = Arrays.copyOf(seats, 2 * count);
            ids = Arrays.copyOf(ids, 2 * count);
        }
    }

    private int firstWhere(int from, IntPredicate holds) {
        int low = from;
        int high = size;
        while (low < high) {
            int middle = low + high >>> 1;
            if (holds.test(middle)) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return low;
    }
}
