package org.synclab.transport;

import io.netty.handler.ssl.JdkSslContext;
import io.netty.handler.ssl.SslContextBuilder;
import io.netty.handler.ssl.SslProvider;
import java.io.IOException;
import java.nio.file.Path;
import java.util.function.Supplier;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLException;

/** The certificates for TLS, from PEM files. A client checks that the certificate names the host it connects to. */
public final class Tls {
    private final SSLContext context;

    private Tls(SSLContext context) {
        this.context = context;
    }

    /** For a side that listens: its certificate, which it also trusts, and its unencrypted PKCS#8 private key. */
    public static Tls server(Path certificate, Path key) throws IOException {
        return load(
                certificate + " and " + key + " as a PEM certificate and its key",
                () -> SslContextBuilder.forServer(certificate.toFile(), key.toFile())
                        .trustManager(certificate.toFile()));
    }

    /** For a side that connects: the server's certificate, or that of the authority which signed it. */
    public static Tls client(Path certificate) throws IOException {
        return load(
                certificate + " as a PEM certificate",
                () -> SslContextBuilder.forClient().trustManager(certificate.toFile()));
    }

    private static Tls load(String what, Supplier<SslContextBuilder> files) throws IOException {
        try {
            return new Tls(
                    ((JdkSslContext) files.get().sslProvider(SslProvider.JDK).build()).context());
        } catch (IllegalArgumentException | SSLException e) {
            throw new IOException("cannot read " + what, e);
        }
    }

    /** The context that holds them. */
    public SSLContext context() {
        return context;
    }
}
