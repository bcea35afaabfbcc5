package org.synclab.transport.links;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.UnknownHostException;
import org.synclab.transport.Endpoint;
import org.synclab.transport.RefusedException;
import org.synclab.transport.Security;

/**
 * Decides before every bind and connect whether an address may be used. It opens no socket itself. Callers use the
 * address that it returns, so that a name cannot change between the check and its use.
 */
public final class Guard {
    private Guard() {}

    /** Throws {@link RefusedException} if the address is not loopback and there is no token. */
    public static InetSocketAddress permit(Endpoint endpoint, Security security) throws IOException {
        return resolve(
                endpoint,
                security.token().isPresent(),
                endpoint.host() + " is not a loopback address, so it needs a token");
    }

    /** Throws {@link RefusedException} if the pSpaces gate's address is not loopback and it is not open to all. */
    public static InetSocketAddress permitGate(Endpoint endpoint, boolean openToAll) throws IOException {
        return resolve(
                endpoint,
                openToAll,
                "the pSpaces gate has no authentication, and " + endpoint.host() + " is not a loopback address");
    }

    private static InetSocketAddress resolve(Endpoint endpoint, boolean anywhere, String refusal) throws IOException {
        InetSocketAddress address = new InetSocketAddress(endpoint.host(), endpoint.port());
        if (address.isUnresolved()) {
            throw new UnknownHostException("there is no host named " + endpoint.host());
        } else if (!anywhere && !address.getAddress().isLoopbackAddress()) {
            throw new RefusedException(refusal);
        }
        return address;
    }
}
