package org.synclab.linda.internal.world;

import java.util.Objects;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.interpreter.Routine;

/**
 * Who a process is. Identities are ordered without regard to history, {@code init} first.
 *
 * @param routine what it runs
 * @param family its name without its number, such as "philosopher(1)"
 * @param number the smallest from 1 that no live namesake had when it was spawned
 */
public record Identity(Routine routine, String family, int number) implements Comparable<Identity> {
    /** Its lifeline's name. */
    public String name() {
        return number == 1 ? family : family + "#" + number;
    }

    public boolean isInit() {
        return routine.number() == 0;
    }

    /** A shorter name comes first, which puts worker(2) before worker(10). */
    @Override
    public int compareTo(@Nullable Identity other) {
        Identity that = Objects.requireNonNull(other);
        int order = Boolean.compare(that.isInit(), isInit());
        if (order == 0) {
            order = routine.name().compareTo(that.routine.name());
        }
        if (order == 0) {
            order = Integer.compare(family.length(), that.family.length());
        }
        if (order == 0) {
            order = family.compareTo(that.family);
        }
        return order == 0 ? Integer.compare(number, that.number) : order;
    }
}
