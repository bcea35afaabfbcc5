package org.synclab.transport;

import io.netty.handler.ssl.JdkSslContext;
import io.netty.handler.ssl.SslContextBuilder;
import io.netty.handler.ssl.SslProvider;
import java.io.IOException;
import java.net.Socket;
import java.nio.file.Path;
import java.util.function.Supplier;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLEngine;
import javax.net.ssl.SSLException;
import javax.net.ssl.SSLParameters;
import javax.net.ssl.SSLSocket;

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

    /** An engine for one accepted connection. */
    public SSLEngine accepting() {
        SSLEngine engine = context.createSSLEngine();
        engine.setUseClientMode(false);
        return engine;
    }

    /** An engine for one connection to a server. */
    public SSLEngine connecting(Endpoint server) {
        SSLEngine engine = context.createSSLEngine(server.host(), server.port());
        engine.setUseClientMode(true);
        engine.setSSLParameters(checkingHost(engine.getSSLParameters()));
        return engine;
    }

    /** Secures a blocking socket that is connected to a server. */
    public Socket connecting(Endpoint server, Socket plain) throws IOException {
        SSLSocket socket =
                (SSLSocket) context.getSocketFactory().createSocket(plain, server.host(), server.port(), true);
        socket.setSSLParameters(checkingHost(socket.getSSLParameters()));
        socket.startHandshake();
        return socket;
    }

    private static SSLParameters checkingHost(SSLParameters parameters) {
        parameters.setEndpointIdentificationAlgorithm("HTTPS");
        return parameters;
    }
}
