package org.synclab.linda.internal.live;

import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.synclab.linda.Hosting;
import org.synclab.linda.internal.vm.Bounds;
import org.synclab.linda.internal.vm.Program;
import org.synclab.space.LocalSpace;
import org.synclab.transport.Endpoint;
import org.synclab.transport.Security;
import org.synclab.transport.Token;
import org.synclab.transport.space.Limits;
import org.synclab.transport.space.ServerSettings;
import org.synclab.transport.space.SpaceClient;
import org.synclab.transport.space.SpaceServer;

/** Hosts in this process, each with its own connection to a space server on the loopback address. */
public record SocketHosting(Program program) implements Hosting {
    private static final int CONNECTIONS = 4;

    @Override
    public int hosts() {
        return CONNECTIONS;
    }

    @Override
    public Closeable start(Map<String, LocalSpace> spaces, Consumer<String> lost) throws IOException {
        // Other users of a lab machine can reach its loopback address too.
        Security security = Security.NONE.with(Token.random());
        ServerSettings settings = ServerSettings.at(Endpoint.loopback(0), security)
                .with(Limits.DEFAULT.withWaiters(2 * Bounds.PROCESSES, Bounds.PROCESSES));
        SpaceServer server = SpaceServer.start(settings, spaces);
        List<SpaceClient> clients = new ArrayList<>();
        List<Thread> hosts = new ArrayList<>();
        Closeable all = () -> {
            Host.await(hosts);
            clients.forEach(SpaceClient::close);
            server.close();
        };
        try {
            while (clients.size() < CONNECTIONS) {
                clients.add(SpaceClient.connect(server.endpoint(), security));
            }
        } catch (IOException e) {
            all.close();
            throw e;
        }
        clients.forEach(client -> hosts.add(new Host(program, client::space).start(hosts.size(), lost)));
        return all;
    }
}
