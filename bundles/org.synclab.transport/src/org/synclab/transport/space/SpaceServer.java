package org.synclab.transport.space;

import io.netty.channel.Channel;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.synclab.space.LocalSpace;
import org.synclab.space.SpaceOptions;
import org.synclab.transport.Endpoint;
import org.synclab.transport.internal.gospace.GoConnection;
import org.synclab.transport.internal.pspaces.GateConnection;
import org.synclab.transport.internal.server.ClientSessions;
import org.synclab.transport.internal.server.Depot;
import org.synclab.transport.internal.server.ServedSpaces;
import org.synclab.transport.internal.server.SpaceConnection;
import org.synclab.transport.internal.store.DiskStore;
import org.synclab.transport.internal.wire.SpaceProtocol;
import org.synclab.transport.links.Guard;
import org.synclab.transport.links.Network;
import org.synclab.transport.links.Service;
import org.synclab.transport.space.ServerSettings.Gate;

/** Serves named tuple spaces to {@link SpaceClient}s and, through gates, to jSpace and goSpace clients. */
public final class SpaceServer implements AutoCloseable {
    private static final int MOST_THREADS = 4;

    private final Network network;
    private final Depot depot;
    private final ClientSessions sessions;
    private Endpoint port;
    private Optional<Endpoint> jSpacePort = Optional.empty();
    private Optional<Endpoint> goSpacePort = Optional.empty();

    private SpaceServer(ServerSettings settings, Map<String, LocalSpace> spaces, Optional<DiskStore> disk) {
        spaces.forEach(SpaceServer::check);
        if (spaces.isEmpty() && settings.goGate().isPresent()) {
            throw new IllegalArgumentException("the gate for goSpace needs a space to serve");
        }
        port = settings.endpoint();
        // One thread would be the limit, since a client that it wakes tends to take its core.
        network = new Network(Math.min(MOST_THREADS, Runtime.getRuntime().availableProcessors()));
        depot = new Depot(network.thread(), settings, spaces, disk);
        sessions = new ClientSessions(depot, disk.map(DiskStore::sessions).orElse(Map.of()));
    }

    /**
     * Serves spaces from memory. The caller may go on using them, and closes them itself.
     *
     * @param spaces unbounded spaces, by name
     * @throws IOException if a guard refuses an address or a port cannot be had, with a message for the user
     */
    public static SpaceServer start(ServerSettings settings, Map<String, LocalSpace> spaces) throws IOException {
        permit(settings);
        return new SpaceServer(settings, spaces, Optional.empty()).listen(settings);
    }

    /**
     * Serves spaces whose every change is on disk before it is acknowledged. Spaces of which the folder holds tuples
     * are served too, whether they are named or not.
     *
     * @param folder the data folder, which is made if it is missing
     * @throws IOException also if the folder is in use, unwritable, damaged or of a later format; it is left as it is
     */
    public static SpaceServer startDurable(ServerSettings settings, List<String> names, Path folder)
            throws IOException {
        permit(settings);
        DiskStore disk = DiskStore.open(folder, settings.warnings());
        try {
            Map<String, LocalSpace> spaces = new LinkedHashMap<>();
            names.forEach(name -> spaces.put(name, new LocalSpace()));
            return new SpaceServer(settings, spaces, Optional.of(disk)).listen(settings);
        } catch (IOException | RuntimeException e) {
            disk.close();
            throw e;
        }
    }

    /** Asks both guards before anything is opened. */
    private static void permit(ServerSettings settings) throws IOException {
        Guard.permit(settings.endpoint(), settings.security());
        for (Gate gate : Stream.concat(settings.gate().stream(), settings.goGate().stream())
                .toList()) {
            Guard.permitGate(gate.endpoint(), gate.openToAll());
        }
    }

    private static void check(String name, LocalSpace space) {
        if (!ServedSpaces.isName(name)) {
            throw new IllegalArgumentException(
                    "the name of a space has 1 to " + SpaceProtocol.MAX_NAME_LENGTH + " characters and no / in front");
        } else if (space.options().capacity() != SpaceOptions.UNBOUNDED) {
            throw new IllegalArgumentException("a served space cannot be bounded; limit the stored bytes instead");
        }
    }

    private SpaceServer listen(ServerSettings settings) throws IOException {
        Service service = new Service(
                SpaceProtocol.SERVICE,
                SpaceProtocol.MAX_CALL_BYTES,
                settings.limits().connections());
        try {
            Consumer<Channel> serve = channel -> new SpaceConnection(channel, depot, sessions);
            port = network.listen(settings.endpoint(), settings.security(), service, serve);
            jSpacePort = open(settings.gate(), GateConnection.acceptor(depot));
            goSpacePort = open(
                    settings.goGate(),
                    GoConnection.acceptor(depot, spaces().stream().findFirst().orElse("")));
            return this;
        } catch (IOException e) {
            close();
            throw e;
        }
    }

    private Optional<Endpoint> open(Optional<Gate> gate, Consumer<Channel> acceptor) throws IOException {
        if (gate.isEmpty()) {
            return Optional.empty();
        }
        Endpoint where = gate.get().endpoint();
        return Optional.of(
                network.listenBare(where, Guard.permitGate(where, gate.get().openToAll()), acceptor));
    }

    /** Where it listens, with the port that it really got. */
    public Endpoint endpoint() {
        return port;
    }

    /** Where the gate for jSpace listens, if there is one. */
    public Optional<Endpoint> gateEndpoint() {
        return jSpacePort;
    }

    /** Where the gate for goSpace listens, if there is one. */
    public Optional<Endpoint> goGateEndpoint() {
        return goSpacePort;
    }

    /** The names of the spaces. */
    public List<String> spaces() {
        return depot.names();
    }

    /** Drops all connections, gives back what clients have on lease, and lets go of the data folder. Not for a listener or a warning to call. */
    @Override
    public synchronized void close() {
        network.close();
        depot.detach();
        depot.locked(sessions::releaseAll);
    }
}
