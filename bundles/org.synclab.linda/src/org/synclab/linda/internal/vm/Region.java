package org.synclab.linda.internal.vm;

import java.util.List;

/**
 * A section with its arguments, as a process is inside it.
 *
 * @param arguments for {@link #CRITICAL}, its capacity
 */
public record Region(String name, List<Object> arguments) {
    /** The one section that all {@code critical} blocks form. */
    public static final String CRITICAL = "critical";

    public boolean isCritical() {
        return name.equals(CRITICAL);
    }

    /** How many processes it has room for. */
    public long capacity() {
        return isCritical() ? (Long) arguments.getFirst() : Long.MAX_VALUE;
    }

    @Override
    public String toString() {
        return arguments.isEmpty() || isCritical() ? name : name + Fields.text(arguments.toArray());
    }
}
