package org.synclab.transport.internal;

import java.io.IOException;
import java.net.Socket;
import java.security.cert.CertificateException;
import javax.net.ssl.SSLEngine;
import javax.net.ssl.SSLException;
import javax.net.ssl.SSLParameters;
import javax.net.ssl.SSLSocket;
import org.synclab.transport.Endpoint;
import org.synclab.transport.RefusedException;
import org.synclab.transport.Tls;

/** Starts TLS on a connection. The end that connects checks that the certificate names the host. */
public final class Encryption {
    private Encryption() {}

    /** An engine for one accepted connection. */
    public static SSLEngine accepting(Tls tls) {
        SSLEngine engine = tls.context().createSSLEngine();
        engine.setUseClientMode(false);
        return engine;
    }

    /** An engine for one connection to a server. */
    public static SSLEngine connecting(Tls tls, Endpoint server) {
        SSLEngine engine = tls.context().createSSLEngine(server.host(), server.port());
        engine.setUseClientMode(true);
        engine.setSSLParameters(checkingHost(engine.getSSLParameters()));
        return engine;
    }

    /** Secures a blocking socket that is connected to a server. */
    public static Socket connecting(Tls tls, Endpoint server, Socket plain) throws IOException {
        SSLSocket socket =
                (SSLSocket) tls.context().getSocketFactory().createSocket(plain, server.host(), server.port(), true);
        socket.setSSLParameters(checkingHost(socket.getSSLParameters()));
        socket.startHandshake();
        return socket;
    }

    /** Tells a certificate that will never do from a handshake that broke off. */
    public static IOException explain(SSLException failure) {
        if (failure.getCause() instanceof CertificateException rejected) {
            return new RefusedException("its TLS certificate is not trusted: " + rejected.getMessage());
        } else if (String.valueOf(failure.getMessage()).contains("CertificateVerify")) {
            return new RefusedException("its TLS key does not belong to its certificate");
        }
        return new IOException(Handshake.STRANGER, failure);
    }

    private static SSLParameters checkingHost(SSLParameters parameters) {
        parameters.setEndpointIdentificationAlgorithm("HTTPS");
        return parameters;
    }
}
