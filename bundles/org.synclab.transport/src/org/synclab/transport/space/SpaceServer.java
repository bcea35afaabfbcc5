package org.synclab.transport.space;

import io.netty.channel.Channel;
import io.netty.channel.EventLoop;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.synclab.space.LocalSpace;
import org.synclab.space.SpaceOptions;
import org.synclab.transport.Endpoint;
import org.synclab.transport.internal.pspaces.GateConnection;
import org.synclab.transport.internal.server.ClientSessions;
import org.synclab.transport.internal.server.Depot;
import org.synclab.transport.internal.server.SpaceConnection;
import org.synclab.transport.internal.store.DiskStore;
import org.synclab.transport.internal.store.Row;
import org.synclab.transport.internal.wire.SpaceProtocol;
import org.synclab.transport.links.Guard;
import org.synclab.transport.links.Network;
import org.synclab.transport.links.Service;

/** Serves named tuple spaces to {@link SpaceClient}s and, through a gate, to jSpace clients. */
public final class SpaceServer implements AutoCloseable {
    private final Network network;
    private final Depot depot;
    private final ClientSessions sessions;
    private final List<Endpoint> ports = new ArrayList<>();

    private SpaceServer(ServerSettings settings, Map<String, LocalSpace> spaces, Optional<DiskStore> disk) {
        spaces.forEach(SpaceServer::check);
        network = new Network(1);
        EventLoop loop = network.thread();
        depot = CompletableFuture.supplyAsync(() -> new Depot(loop, settings, spaces, disk), loop)
                .join();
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
            Stream.concat(names.stream(), disk.rows().stream().map(Row::space))
                    .forEach(name -> spaces.computeIfAbsent(name, absent -> new LocalSpace()));
            return new SpaceServer(settings, spaces, Optional.of(disk)).listen(settings);
        } catch (IOException | RuntimeException e) {
            disk.close();
            throw e;
        }
    }

    /** Asks both guards before anything is opened. */
    private static void permit(ServerSettings settings) throws IOException {
        Guard.permit(settings.endpoint(), settings.security());
        if (settings.gate().isPresent()) {
            ServerSettings.Gate gate = settings.gate().get();
            Guard.permitGate(gate.endpoint(), gate.openToAll());
        }
    }

    private static void check(String name, LocalSpace space) {
        if (name.isBlank() || name.startsWith("/") || name.length() > SpaceProtocol.MAX_NAME_LENGTH) {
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
            ports.add(network.listen(settings.endpoint(), settings.security(), service, serve));
            if (settings.gate().isPresent()) {
                ServerSettings.Gate gate = settings.gate().get();
                ports.add(network.listenBare(
                        gate.endpoint(),
                        Guard.permitGate(gate.endpoint(), gate.openToAll()),
                        GateConnection.acceptor(depot, settings.limits())));
            }
            return this;
        } catch (IOException e) {
            close();
            throw e;
        }
    }

    /** Where it listens, with the port that it really got. */
    public Endpoint endpoint() {
        return ports.getFirst();
    }

    /** Where the gate listens, if there is one. */
    public Optional<Endpoint> gateEndpoint() {
        return ports.stream().skip(1).findFirst();
    }

    /** The names of the spaces. */
    public List<String> spaces() {
        return depot.names();
    }

    /** Drops all connections, gives back what clients have on lease, and lets go of the data folder. Not for a listener or a warning to call. */
    @Override
    public synchronized void close() {
        network.close();
        sessions.releaseAll();
        depot.detach();
    }
}
