package org.synclab.protocol.spi;

import java.util.Objects;
import org.eclipse.jdt.annotation.Nullable;

/** A message or stored value that nobody can change any more. Two are equal if their contents are. */
public final class Payload implements Restamping.Holder {
    /** The value itself, if it needs no copy. */
    private final @Nullable Object shared;

    private volatile @Nullable Snapshot snapshot;
    private volatile @Nullable Object frozen;
    private volatile int hash;

    private Payload(@Nullable Object shared, @Nullable Snapshot snapshot) {
        this.shared = shared;
        this.snapshot = snapshot;
    }

    /** Wraps what {@link #snapshot} returned. */
    public static Payload of(Snapshot snapshot) {
        return new Payload(null, snapshot);
    }

    /** Wraps a value that needs no codec. */
    public static Payload of(Verbatim value) {
        return sharing(value);
    }

    static Payload sharing(Object immutable) {
        return new Payload(immutable, null);
    }

    /** The value, as a copy if a handler could tell. */
    public Object open() {
        return open(null);
    }

    /** The same for a value that may refer to that site. */
    public Object open(@Nullable Object site) {
        Object value = shared;
        return value != null
                ? value
                : Objects.requireNonNull(snapshot().thaw(site).getFirst());
    }

    /** All of the value. */
    public Snapshot snapshot() {
        Snapshot known = snapshot;
        return known != null ? known : (snapshot = Freezer.copy(Codec.PLAIN, open(), null));
    }

    /** The value as it is shown; see {@link Frozen#of}. */
    public Object frozen() {
        Object known = frozen;
        return known != null ? known : (frozen = Objects.requireNonNull(Frozen.of(open())));
    }

    /** What kind of message it is, such as {@code Request}. */
    public String name() {
        return type() == Verbatim.class ? ((Verbatim) open()).name() : type().getSimpleName();
    }

    @Override
    public Payload restamped(Restamping change) {
        return shared instanceof Verbatim value
                ? of(value.restamped(change))
                : of(snapshot().restamped(change));
    }

    private Class<?> type() {
        Object value = shared;
        if (value == null) {
            value = Objects.requireNonNull(snapshot().nodes().getFirst().parts().getFirst());
        }
        return value instanceof Verbatim
                ? Verbatim.class
                : value instanceof Snapshot.Ref ref
                        ? snapshot().nodes().get(ref.node()).type()
                        : value instanceof Snapshot.Constant constant
                                ? constant.value().getClass()
                                : value.getClass();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other
                || other instanceof Payload that
                        && hashCode() == that.hashCode()
                        && snapshot().equals(that.snapshot());
    }

    @Override
    public int hashCode() {
        if (hash == 0) {
            hash = snapshot().hashCode() | 1;
        }
        return hash;
    }

    @Override
    public String toString() {
        return Frozen.text(frozen());
    }
}
