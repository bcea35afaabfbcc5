package org.synclab.linda.internal.world;

import java.util.ArrayList;
import java.util.List;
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
    static @Nullable Violation judge(Store<?> store, Local atEntry, Region entered) {
        long inside = store.inside(Region.CRITICAL, null);
        if (inside <= capacity(entered)
                && (inside == 1 || inside == store.inside(Region.CRITICAL, entered.arguments()))) {
            return null;
        }
        List<Actor> holders = new ArrayList<>(store.processes());
        holders.removeIf(process -> !process.local().isInside(Region.CRITICAL, null));
        long allowed = holders.stream()
                .flatMap(process -> process.local().regions().stream())
                .filter(Region::isCritical)
                .mapToLong(CriticalSection::capacity)
                .min()
                .orElseThrow();
        if (inside <= allowed) {
            return null;
        }
        String names = holders.stream().limit(MOST_NAMED).map(String::valueOf).collect(Collectors.joining(", "));
        return new Violation(
                Region.CRITICAL,
                atEntry.reason(inside + (inside == 1 ? " process is" : " processes are")
                        + " in the critical section, where at most " + allowed + " may be: " + names
                        + (inside > MOST_NAMED ? ", …" : "")));
    }

    private static long capacity(Region critical) {
        return (Long) critical.arguments().getFirst();
    }
}
