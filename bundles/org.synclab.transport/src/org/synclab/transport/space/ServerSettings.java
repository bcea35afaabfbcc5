package org.synclab.transport.space;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.Optional;
import java.util.function.Consumer;
import org.synclab.transport.Endpoint;
import org.synclab.transport.RefusedException;
import org.synclab.transport.Security;

/**
 * Where and how a {@link SpaceServer} listens.
 *
 * @param endpoint its own port
 * @param security the token and TLS of that port
 * @param gate the port for jSpace clients, if there is one
 * @param limits what clients may use
 * @param warnings takes what the operator should know, such as a full disk
 */
public record ServerSettings(
        Endpoint endpoint, Security security, Optional<Gate> gate, Limits limits, Consumer<String> warnings) {
    /** Settings without a gate, with the default limits, that write warnings to the platform's log. */
    public static ServerSettings at(Endpoint endpoint, Security security) {
        Consumer<String> log =
                warning -> System.getLogger(SpaceServer.class.getName()).log(System.Logger.Level.WARNING, warning);
        return new ServerSettings(endpoint, security, Optional.empty(), Limits.DEFAULT, log);
    }

    /** These settings with a gate. */
    public ServerSettings with(Gate other) {
        return new ServerSettings(endpoint, security, Optional.of(other), limits, warnings);
    }

    /** These settings with other limits. */
    public ServerSettings with(Limits other) {
        return new ServerSettings(endpoint, security, gate, other, warnings);
    }

    /** These settings with another place for warnings. */
    public ServerSettings warningTo(Consumer<String> other) {
        return new ServerSettings(endpoint, security, gate, limits, other);
    }

    /**
     * The port for jSpace clients, whose protocol has neither authentication nor encryption.
     *
     * @param endpoint where it listens
     * @param openToAll whether that may be an address other than loopback, where anyone can read and change the spaces
     */
    public record Gate(Endpoint endpoint, boolean openToAll) {
        /** The guard before the gate binds. It opens no socket itself. */
        public InetSocketAddress permit() throws IOException {
            InetSocketAddress address = endpoint.resolve();
            if (!openToAll && !address.getAddress().isLoopbackAddress()) {
                throw new RefusedException("the pSpaces gate has no authentication, and " + endpoint.host()
                        + " is not a loopback address");
            }
            return address;
        }
    }
}
