package org.synclab.transport;

import java.util.Optional;

/** How a connection is protected. Both ends must agree. It is immutable: start from {@link #NONE}. */
public final class Security {
    /** No token and no TLS: good for loopback only. */
    public static final Security NONE = new Security(Optional.empty(), Optional.empty());

    private final Optional<Token> token;
    private final Optional<Tls> tls;

    private Security(Optional<Token> token, Optional<Tls> tls) {
        this.token = token;
        this.tls = tls;
    }

    /** This with a token. */
    public Security with(Token secret) {
        return new Security(Optional.of(secret), tls);
    }

    /** This with TLS. */
    public Security with(Tls certificates) {
        return new Security(token, Optional.of(certificates));
    }

    /** The shared secret, without which only loopback addresses may be used. */
    public Optional<Token> token() {
        return token;
    }

    /** The certificates, if traffic is encrypted. */
    public Optional<Tls> tls() {
        return tls;
    }
}
