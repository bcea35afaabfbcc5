package org.synclab.transport;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.Optional;

/**
 * How a connection is protected. Both ends must agree.
 *
 * @param token the shared secret, without which only loopback addresses may be used
 * @param tls the certificates, if traffic is encrypted
 */
public record Security(Optional<Token> token, Optional<Tls> tls) {
    /** No token and no TLS: good for loopback only. */
    public static final Security NONE = new Security(Optional.empty(), Optional.empty());

    /** This with a token. */
    public Security with(Token secret) {
        return new Security(Optional.of(secret), tls);
    }

    /** This with TLS. */
    public Security with(Tls certificates) {
        return new Security(token, Optional.of(certificates));
    }

    /**
     * The guard before every bind and connect. It opens no socket itself.
     *
     * @return the address to use
     * @throws RefusedException if it is not a loopback address and there is no token
     */
    public InetSocketAddress permit(Endpoint endpoint) throws IOException {
        InetSocketAddress address = endpoint.resolve();
        if (token.isEmpty() && !address.getAddress().isLoopbackAddress()) {
            throw new RefusedException(endpoint.host() + " is not a loopback address, so it needs a token");
        }
        return address;
    }
}
