package org.synclab.linda.internal.run;

import java.util.List;
import org.synclab.linda.internal.world.Options;

/** The rivals of several crowds as one list, without copying them. */
record Takers(List<List<Runner>> groups, Census census) implements Options<Runner> {
    @Override
    public int size() {
        int size = 0;
        for (List<Runner> group : groups) {
            size += group.size();
        }
        return size;
    }

    @Override
    public Runner get(int index) {
        int rest = index;
        for (List<Runner> group : groups) {
            if (rest < group.size()) {
                return group.get(rest);
            }
            rest -= group.size();
        }
        throw new IndexOutOfBoundsException(index);
    }

    @Override
    public int indexOf(String meaning) {
        Runner process = census.named(meaning);
        int before = 0;
        for (List<Runner> group : groups) {
            if (process != null && process.place < group.size() && group.get(process.place) == process) {
                return before + process.place;
            }
            before += group.size();
        }
        return -1;
    }
}
