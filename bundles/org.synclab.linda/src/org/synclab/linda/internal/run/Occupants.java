package org.synclab.linda.internal.run;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.linda.internal.vm.Region;

/** How many processes of a run are inside each section. A process counts once, however deeply it has nested it. */
final class Occupants {
    /** By {@link Region}, and by the bare name of a section. */
    private final Map<Object, Integer> processes = new HashMap<>();

    private final Map<Stay, Integer> depths = new HashMap<>();

    /** How often each capacity is in use. */
    private final NavigableMap<Long, Integer> capacities = new TreeMap<>();

    private record Stay(Runner process, Object section) {}

    void enter(Runner process, Region region) {
        change(process, region, 1);
    }

    void leave(Runner process, Region region) {
        change(process, region, -1);
    }

    long inside(String section, @Nullable List<Object> arguments) {
        return processes.getOrDefault(arguments == null ? section : new Region(section, arguments), 0);
    }

    long smallestCapacity() {
        return capacities.isEmpty() ? Long.MAX_VALUE : capacities.firstKey();
    }

    private void change(Runner process, Region region, int change) {
        add(capacities, region.capacity(), change);
        for (Object section : List.of(region, region.name())) {
            if (add(depths, new Stay(process, section), change) == Math.max(0, change)) {
                add(processes, section, change);
            }
        }
    }

    /** Returns the new count, and keeps none that is 0. */
    private static <K> int add(Map<K, Integer> counts, K key, int change) {
        int count = counts.merge(key, change, Integer::sum);
        if (count == 0) {
            counts.remove(key);
        }
        return count;
    }
}
