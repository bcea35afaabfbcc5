package org.synclab.transport;

import io.netty.handler.ssl.JdkSslContext;
import io.netty.handler.ssl.SslContextBuilder;
import io.netty.handler.ssl.SslProvider;
import java.io.IOException;
import java.nio.file.Path;
import java.security.PrivateKey;
import java.security.cert.X509Certificate;
import java.util.List;
import java.util.Objects;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLException;
import org.synclab.transport.internal.PemFiles;

/** The certificates for TLS, from PEM files. A client checks that the certificate names the host it connects to. */
public final class Tls {
    private final SSLContext context;

    private Tls(SSLContext context) {
        this.context = context;
    }

    /**
     * For a side that listens: its certificate, which it also trusts, and its unencrypted private key. That may be
     * RSA, EC or EdDSA, as PKCS#8, PKCS#1 or SEC1.
     */
    public static Tls server(Path certificate, Path key) throws IOException {
        List<X509Certificate> chain = PemFiles.certificates(certificate);
        PrivateKey own = PemFiles.privateKey(key, chain.getFirst().getPublicKey());
        return of(SslContextBuilder.forServer(own, chain).trustManager(chain), certificate);
    }

    /** For a side that connects: the server's certificate, or that of the authority which signed it. */
    public static Tls client(Path certificate) throws IOException {
        return of(SslContextBuilder.forClient().trustManager(PemFiles.certificates(certificate)), certificate);
    }

    /** With the keys and the trust of a context that the program has set up itself. */
    public static Tls of(SSLContext context) {
        return new Tls(context);
    }

    private static Tls of(SslContextBuilder builder, Path certificate) throws IOException {
        try {
            return of(((JdkSslContext) builder.sslProvider(SslProvider.JDK).build()).context());
        } catch (SSLException e) {
            Throwable cause = Objects.requireNonNullElse(e.getCause(), e);
            throw new IOException("cannot use " + certificate + " for TLS: " + cause.getMessage(), e);
        }
    }

    /** The context that holds them. */
    public SSLContext context() {
        return context;
    }
}
