package org.synclab.protocol.spi;

import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import org.eclipse.jdt.annotation.Nullable;

/** A message or stored value that nobody can change any more. Two are equal if their contents are. */
public final class Payload {
    /** Records made only of scalars and such records need no copy, which keeps a simulation fast and its trace small. */
    private static final ClassValue<Boolean> IMMUTABLE = new ClassValue<>() {
        @Override
        protected Boolean computeValue(@Nullable Class<?> type) {
            return type != null && isImmutable(type, new HashSet<>());
        }
    };

    private volatile Object content;
    private volatile int hash;

    private Payload(Object content) {
        this.content = content;
    }

    /** Seals the value as it is now. */
    public static Payload of(Object value) {
        return new Payload(IMMUTABLE.get(value.getClass()) ? value : Objects.requireNonNull(Codec.freeze(value)));
    }

    /** Wraps what {@link #frozen} returned. */
    public static Payload ofFrozen(Object frozen) {
        return new Payload(frozen);
    }

    /** The value, as a copy if it is mutable. */
    public Object open() {
        return Objects.requireNonNull(Codec.thaw(content));
    }

    /** The value in the {@link Codec}'s form. */
    public Object frozen() {
        Object now = content;
        return now instanceof Frozen ? now : Objects.requireNonNull(Codec.freeze(now));
    }

    /** The value's class. */
    public Class<?> type() {
        Object now = content;
        return now instanceof Frozen frozen ? frozen.type() : now.getClass();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other
                || other instanceof Payload that && hashCode() == that.hashCode() && content.equals(that.content);
    }

    @Override
    public int hashCode() {
        if (hash == 0) {
            content = frozen();
            hash = content.hashCode() | 1;
        }
        return hash;
    }

    @Override
    public String toString() {
        return Frozen.text(frozen());
    }

    private static boolean isImmutable(Class<?> type, Set<Class<?>> enclosing) {
        if (!type.isRecord()) {
            return Codec.isScalar(type);
        }
        return !enclosing.add(type)
                || Fields.of(type).stream().allMatch(field -> isImmutable(field.getType(), enclosing));
    }
}
