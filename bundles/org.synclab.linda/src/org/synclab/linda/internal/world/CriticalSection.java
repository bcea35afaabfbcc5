package org.synclab.linda.internal.world;

import java.util.stream.Collectors;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.engine.Violation;
import org.synclab.linda.internal.vm.Local;
import org.synclab.linda.internal.vm.Region;

/** The promise of {@code critical}. Where blocks differ in their capacity, the smallest among those in use holds. */
final class CriticalSection {
    private static final int MOST_NAMED = 10;

    private CriticalSection() {}

    /** Judges an entry that has just been made, and returns null if it keeps the promise. */
    static @Nullable Violation judge(Store<?> store, Local atEntry) {
        long inside = store.inside(Region.CRITICAL, null);
        long allowed = store.smallestCapacity();
        if (inside <= allowed) {
            return null;
        }
        String names = store.processes().stream()
                .filter(process -> process.local().regions().contains(Region.CRITICAL, null))
                .limit(MOST_NAMED)
                .map(String::valueOf)
                .collect(Collectors.joining(", "));
        return new Violation(
                Region.CRITICAL,
                atEntry.reason(inside + (inside == 1 ? " process is" : " processes are")
                        + " in the critical section, where at most " + allowed + " may be: " + names
                        + (inside > MOST_NAMED ? ", …" : "")));
    }
}
