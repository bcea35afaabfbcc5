package org.synclab.servers;

import java.util.Arrays;
import java.util.Locale;
import java.util.stream.Collectors;

/** The ways to organise a server that the lab compares. */
public enum ServerModel {
    /** One request at a time. */
    ITERATIVE,
    /** One thread that takes turns among the requests. */
    MULTIPLEX,
    /** A new thread for each request. */
    THREAD,
    /** A fixed number of threads. */
    THREAD_POOL,
    /** A new process for each connection. */
    PROCESS,
    /** A manager with a fixed number of worker processes. */
    PROCESS_POOL;

    /** The name that users type and read, such as {@code thread-pool}. */
    public String id() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /**
     * The model with this {@link #id()}.
     *
     * @throws IllegalArgumentException if there is none; the message lists the ids
     */
    public static ServerModel byId(String id) {
        for (ServerModel model : values()) {
            if (model.id().equals(id)) {
                return model;
            }
        }
        String ids = Arrays.stream(values()).map(ServerModel::id).collect(Collectors.joining(", "));
        throw new IllegalArgumentException("there is no server model \"" + id + "\"; choose from " + ids);
    }
}
