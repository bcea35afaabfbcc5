package org.synclab.network.internal;

import it.unimi.dsi.fastutil.ints.Int2IntMap;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The links that lose every message, by all the partitions and cuts since the last heal. */
final class Cuts {
    private final Set<Link> links = new HashSet<>();

    /** Two sites have the same side just if no partition has separated them. The default is 0. */
    private final Int2IntMap sides = new Int2IntOpenHashMap();

    private int lastSide;

    private record Link(int from, int to) {}

    void cut(int from, int to) {
        links.add(new Link(from, to));
    }

    void partition(List<Set<Integer>> groups) {
        for (Set<Integer> group : groups) {
            Int2IntMap splits = new Int2IntOpenHashMap();
            for (int site : group) {
                sides.put(site, splits.computeIfAbsent(sides.get(site), (int side) -> ++lastSide));
            }
        }
    }

    boolean isEmpty() {
        return links.isEmpty() && sides.isEmpty();
    }

    boolean contains(int from, int to) {
        return !isEmpty() && (sides.get(from) != sides.get(to) || links.contains(new Link(from, to)));
    }
}
