package org.synclab.protocol.spi;

import java.lang.reflect.Constructor;
import java.util.Objects;
import java.util.function.Consumer;
import org.eclipse.jdt.annotation.Nullable;

/** Hands a new site or referee its host before its field initializers run, so that they can use it. */
public final class Hosting {
    private static final ThreadLocal<@Nullable Hosting> UNDER_CONSTRUCTION = new ThreadLocal<>();

    private final Host host;
    private @Nullable Consumer<Input> handler;

    private Hosting(Host host) {
        this.host = host;
    }

    /**
     * A site or referee.
     *
     * @param instance the object whose fields are the state
     * @param handler runs its handler for an input
     */
    public record Guest(Object instance, Consumer<Input> handler) {}

    /**
     * Creates a site or referee by its constructor without parameters.
     *
     * @throws ReflectiveOperationException if it has none, or that throws
     */
    public static Guest create(Class<?> type, Host host) throws ReflectiveOperationException {
        Constructor<?> constructor = type.getDeclaredConstructor();
        constructor.setAccessible(true);
        Hosting hosting = new Hosting(host);
        UNDER_CONSTRUCTION.set(hosting);
        try {
            Object instance = Objects.requireNonNull(constructor.newInstance());
            return new Guest(instance, Objects.requireNonNull(hosting.handler));
        } finally {
            UNDER_CONSTRUCTION.remove();
        }
    }

    /** Called by the instance under construction. */
    public static Host attach(Consumer<Input> handler) {
        Hosting hosting = UNDER_CONSTRUCTION.get();
        if (hosting == null || hosting.handler != null) {
            throw new IllegalStateException("only SyncLab creates sites and referees");
        }
        hosting.handler = handler;
        return hosting.host;
    }
}
