package org.synclab.transport.links;

import io.netty.handler.ssl.JdkSslContext;
import io.netty.handler.ssl.SslContextBuilder;
import io.netty.handler.ssl.SslProvider;
import java.io.IOException;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.PrivateKey;
import java.security.Signature;
import java.security.cert.CertificateException;
import java.security.cert.X509Certificate;
import java.security.spec.PKCS8EncodedKeySpec;
import java.util.HexFormat;
import javax.net.ssl.SSLEngine;
import javax.net.ssl.X509ExtendedTrustManager;
import javax.security.auth.x500.X500Principal;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.synclab.transport.Tls;
import org.synclab.transport.internal.Der;
import org.synclab.transport.internal.PemFiles;

/**
 * TLS among peers that have no certificates of their own. One party makes a key, and hands it to all the others over
 * connections that are encrypted already. Each shows its certificate, and trusts no other, under whatever host name.
 *
 * @param certificate self-signed, in hexadecimal
 * @param privateKey as PKCS#8, in hexadecimal
 */
public record GroupKey(String certificate, String privateKey) {
    private static final String ALGORITHM = "Ed25519";
    private static final HexFormat HEX = HexFormat.of();
    private static final int UTC_TIME = 0x17;

    /** A fresh one. */
    public static GroupKey random() {
        try {
            KeyPair pair = KeyPairGenerator.getInstance(ALGORITHM).generateKeyPair();
            return new GroupKey(
                    HEX.formatHex(certify(pair)),
                    HEX.formatHex(pair.getPrivate().getEncoded()));
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException("every Java runtime has " + ALGORITHM, e);
        }
    }

    /** The least that X.509 allows. Its name and dates mean nothing, since it is compared whole. */
    private static byte[] certify(KeyPair pair) throws GeneralSecurityException {
        byte[] algorithm = Der.algorithm(pair.getPublic());
        byte[] name = new X500Principal("CN=SyncLab").getEncoded();
        byte[] time = Der.value(UTC_TIME, "000101000000Z".getBytes(StandardCharsets.US_ASCII));
        byte[] claim = Der.value(
                Der.SEQUENCE,
                Der.value(Der.INTEGER, new byte[] {1}),
                algorithm,
                name,
                Der.value(Der.SEQUENCE, time, time),
                name,
                pair.getPublic().getEncoded());
        Signature signature = Signature.getInstance(ALGORITHM);
        signature.initSign(pair.getPrivate());
        signature.update(claim);
        return Der.value(Der.SEQUENCE, claim, algorithm, Der.value(Der.BITS, new byte[1], signature.sign()));
    }

    /** For both listening and connecting. */
    public Tls tls() throws IOException {
        try {
            byte[] own = HEX.parseHex(certificate);
            PrivateKey key = KeyFactory.getInstance(ALGORITHM)
                    .generatePrivate(new PKCS8EncodedKeySpec(HEX.parseHex(privateKey)));
            X509Certificate shown = PemFiles.certificate(own);
            SslContextBuilder context = SslContextBuilder.forServer(key, shown).trustManager(new Pinned(shown));
            return Tls.of(((JdkSslContext) context.sslProvider(SslProvider.JDK).build()).context());
        } catch (GeneralSecurityException e) {
            throw new IOException("the key for the connections between workers cannot be read", e);
        }
    }

    /** Keeps the key out of logs. */
    @Override
    public String toString() {
        return "GroupKey[hidden]";
    }

    /** Of the extended kind, since the JDK would add a check of the host's name to any other. */
    @NonNullByDefault({})
    private static final class Pinned extends X509ExtendedTrustManager {
        private final X509Certificate only;

        Pinned(X509Certificate only) {
            this.only = only;
        }

        @Override
        public void checkServerTrusted(X509Certificate[] chain, String kind) throws CertificateException {
            if (!only.equals(chain[0])) {
                throw new CertificateException("it belongs to another run");
            }
        }

        @Override
        public void checkServerTrusted(X509Certificate[] chain, String kind, Socket socket)
                throws CertificateException {
            checkServerTrusted(chain, kind);
        }

        @Override
        public void checkServerTrusted(X509Certificate[] chain, String kind, SSLEngine engine)
                throws CertificateException {
            checkServerTrusted(chain, kind);
        }

        @Override
        public void checkClientTrusted(X509Certificate[] chain, String kind) throws CertificateException {
            checkServerTrusted(chain, kind);
        }

        @Override
        public void checkClientTrusted(X509Certificate[] chain, String kind, Socket socket)
                throws CertificateException {
            checkServerTrusted(chain, kind);
        }

        @Override
        public void checkClientTrusted(X509Certificate[] chain, String kind, SSLEngine engine)
                throws CertificateException {
            checkServerTrusted(chain, kind);
        }

        @Override
        public X509Certificate[] getAcceptedIssuers() {
            return new X509Certificate[0];
        }
    }
}
