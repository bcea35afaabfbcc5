package org.synclab.transport.internal.server;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.UUID;
import org.eclipse.jdt.annotation.Nullable;

/** The sessions, twice as many as connections at most. To make room, the one away longest is forgotten. */
public final class ClientSessions {
    private final Depot depot;
    private final Map<UUID, ClientSession> table = new LinkedHashMap<>();

    /** Starts with the sessions that the disk held. */
    public ClientSessions(Depot depot, Map<UUID, byte[]> states) {
        this.depot = depot;
        states.forEach((id, state) -> {
            ClientSession session = new ClientSession(id);
            session.restore(state);
            table.put(id, session);
        });
    }

    @Nullable
    ClientSession find(UUID id) {
        return table.get(id);
    }

    ClientSession open(UUID id) {
        ClientSession known = table.get(id);
        if (known != null) {
            return known;
        }
        if (table.size() >= 2L * depot.limits.connections()) {
            table.values().stream()
                    .filter(session -> session.connection == null)
                    .findFirst()
                    .ifPresent(this::end);
        }
        ClientSession session = new ClientSession(id);
        table.put(id, session);
        depot.journal.save(session);
        return session;
    }

    /** Notes that a session has lost its connection just now. */
    void away(ClientSession session) {
        session.connection = null;
        session.releaseAll(false);
        if (table.remove(session.id, session)) {
            table.put(session.id, session);
        }
    }

    void end(ClientSession session) {
        table.remove(session.id);
        session.releaseAll(true);
        depot.journal.forget(session);
    }

    /** Gives back all that is on lease, for spaces that live on without the server. */
    public void releaseAll() {
        table.values().forEach(session -> session.releaseAll(true));
    }
}
