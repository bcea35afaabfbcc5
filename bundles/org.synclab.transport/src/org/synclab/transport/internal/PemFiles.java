package org.synclab.transport.internal;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.cert.CertificateException;
import java.security.cert.CertificateFactory;
import java.security.cert.X509Certificate;
import java.security.spec.PKCS8EncodedKeySpec;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Reads certificates and private keys as OpenSSL writes them. The exceptions' messages are for the user. */
public final class PemFiles {
    private static final int LONGEST = 4 << 20;
    private static final Pattern BLOCK =
            Pattern.compile("-----BEGIN ([A-Z0-9 ]+)-----((?:[^-]++|-(?!----))*+)-----END");

    private PemFiles() {}

    /** All the certificates in a file: one at least. */
    public static List<X509Certificate> certificates(Path file) throws IOException {
        String failure = "cannot read " + file + " as a PEM certificate: ";
        List<X509Certificate> chain = new ArrayList<>();
        try {
            for (MatchResult block : blocks(file, "CERTIFICATE", failure)) {
                chain.add(certificate(contents(block)));
            }
        } catch (CertificateException | IllegalArgumentException e) {
            throw new IOException(failure + "it is damaged", e);
        }
        return chain;
    }

    /** Reads one certificate in its binary form. */
    public static X509Certificate certificate(byte[] der) throws CertificateException {
        return (X509Certificate)
                CertificateFactory.getInstance("X.509").generateCertificate(new ByteArrayInputStream(der));
    }

    /** The first private key in a file, as PKCS#8, PKCS#1 or SEC1, which must be of the same kind as a public one. */
    public static PrivateKey privateKey(Path file, PublicKey partner) throws IOException {
        String failure = "cannot read " + file + " as a PEM private key: ";
        MatchResult block = blocks(file, "PRIVATE KEY", failure).getFirst();
        String label = block.group(1);
        if (label.startsWith("ENCRYPTED") || block.group(2).contains("Proc-Type:")) {
            throw new IOException(
                    failure + "it is encrypted. Decrypt it with: openssl pkey -in " + file + " -out plain.pem");
        } else if (label.startsWith("OPENSSH")) {
            throw new IOException(failure + "it is a key for SSH, and not the one that the certificate was made with");
        }
        try {
            // PKCS#8 is either older form in an envelope that names the algorithm.
            byte[] pkcs8 = label.equals("PRIVATE KEY")
                    ? contents(block)
                    : Der.value(
                            Der.SEQUENCE,
                            Der.value(Der.INTEGER, new byte[1]),
                            Der.algorithm(partner),
                            Der.value(Der.BYTES, contents(block)));
            return KeyFactory.getInstance(partner.getAlgorithm()).generatePrivate(new PKCS8EncodedKeySpec(pkcs8));
        } catch (GeneralSecurityException | IllegalArgumentException e) {
            throw new IOException(
                    failure + "it is damaged, or is not the " + partner.getAlgorithm() + " key of the certificate", e);
        }
    }

    private static List<MatchResult> blocks(Path file, String kind, String failure) throws IOException {
        if (!Files.isRegularFile(file) || !Files.isReadable(file)) {
            throw new IOException(failure + "there is no such file, or no permission to read it");
        } else if (Files.size(file) > LONGEST) {
            throw new IOException(failure + "it is larger than 4 MiB");
        }
        List<MatchResult> blocks = BLOCK.matcher(Files.readString(file, StandardCharsets.ISO_8859_1))
                .results()
                .filter(block -> block.group(1).endsWith(kind))
                .toList();
        if (blocks.isEmpty()) {
            throw new IOException(failure + "it has no ASCII text from -----BEGIN " + kind + "----- to -----END");
        }
        return blocks;
    }

    private static byte[] contents(MatchResult block) {
        return Base64.getMimeDecoder().decode(block.group(2));
    }
}
