package org.synclab.linda.internal.vm;

import java.util.List;
import java.util.stream.Stream;
import org.eclipse.jdt.annotation.Nullable;

/** The sections that a process is inside. It is immutable, and shares all but the innermost with its predecessor. */
public final class Regions {
    public static final Regions NONE = new Regions();

    private final Region innermost;
    private final Regions outer;
    private final long capacity;
    private final int hash;

    private Regions() {
        innermost = new Region("", List.of());
        outer = this;
        capacity = innermost.capacity();
        hash = 0;
    }

    Regions(Regions outer, Region innermost) {
        this.innermost = innermost;
        this.outer = outer;
        capacity = Math.min(outer.capacity, innermost.capacity());
        hash = outer.hash * 31 + innermost.hashCode();
    }

    public Region innermost() {
        return innermost;
    }

    Regions outer() {
        return outer;
    }

    /** The smallest among them. */
    public long capacity() {
        return capacity;
    }

    /** From the innermost outwards. */
    public Stream<Region> stream() {
        return Stream.iterate(this, level -> level != NONE, Regions::outer).map(Regions::innermost);
    }

    /** Whether one has that name: with those arguments, or with any if they are null. */
    public boolean contains(String section, @Nullable List<Object> arguments) {
        for (Regions level = this; level != NONE; level = level.outer) {
            if (level.innermost.name().equals(section)
                    && (arguments == null || level.innermost.arguments().equals(arguments))) {
                return true;
            }
        }
        return false;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        if (!(other instanceof Regions that)) {
            return false;
        }
        Regions a = this;
        Regions b = that;
        while (a != b && a.innermost.equals(b.innermost)) {
            a = a.outer;
            b = b.outer;
        }
        return a == b;
    }

    @Override
    public int hashCode() {
        return hash;
    }
}
