package org.synclab.linda.internal.search;

import java.util.ArrayList;
import java.util.List;
import org.synclab.linda.internal.vm.Need;

/** The waiters of the current state under {@code fifo}, the longest waiting first. */
final class WaitingLine {
    private final List<Seat> line = new ArrayList<>();
    private boolean canonical = true;

    List<Seat> seats() {
        return line;
    }

    void add(Seat seat) {
        line.add(seat);
        canonical = false;
    }

    void remove(Seat seat) {
        if (line.remove(seat)) {
            canonical = false;
        }
    }

    /** The seats must have been saved first. */
    int save(int[] snapshot, int start) {
        if (!canonical) {
            canonicalize();
        }
        int end = start;
        snapshot[end++] = line.size();
        for (int i = 0; i < line.size(); i++) {
            snapshot[end++] = line.get(i).index;
        }
        return end;
    }

    int restore(List<Seat> seats, int[] snapshot, int start) {
        line.clear();
        canonical = true;
        int size = snapshot[start];
        for (int i = 1; i <= size; i++) {
            line.add(seats.get(snapshot[start + i]));
        }
        return start + 1 + size;
    }

    /**
     * The order of two waiters matters only if one tuple can serve both. So each place in turn goes to the first
     * process that could move up to it without passing such a rival.
     */
    private void canonicalize() {
        for (int place = 0; place < line.size() - 1; place++) {
            int best = place;
            for (int other = place + 1; other < line.size(); other++) {
                if (line.get(other).index < line.get(best).index && canMoveUp(other, place)) {
                    best = other;
                }
            }
            if (best != place) {
                line.add(place, line.remove(best));
            }
        }
        canonical = true;
    }

    private boolean canMoveUp(int from, int to) {
        Need.Match own = line.get(from).match();
        for (int place = to; place < from; place++) {
            Need.Match rival = line.get(place).match();
            if ((own.takes() || rival.takes()) && own.pattern().overlaps(rival.pattern())) {
                return false;
            }
        }
        return true;
    }
}
