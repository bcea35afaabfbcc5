package org.synclab.transport;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyStore;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Self-signed certificates for 127.0.0.1, made by the JDK's keytool once for all tests. */
public record Certificates(Path certificate, Path key) {
    private static final String PASSWORD = "for-tests";
    private static final Map<String, KeyStore> STORES = new HashMap<>();

    public static Certificates own(Path folder) throws Exception {
        return write(folder, "own", "EC", "PRIVATE KEY");
    }

    public static Certificates foreign(Path folder) throws Exception {
        return write(folder, "foreign", "EC", "PRIVATE KEY");
    }

    /** With the key in the form that a PEM label stands for. */
    public static Certificates of(Path folder, String algorithm, String label) throws Exception {
        return write(folder, algorithm.equals("EC") ? "own" : algorithm, algorithm, label);
    }

    private static synchronized Certificates write(Path folder, String name, String algorithm, String label)
            throws Exception {
        if (!STORES.containsKey(name)) {
            STORES.put(name, generate(folder.resolve(name + ".p12"), name, algorithm));
        }
        KeyStore store = STORES.get(name);
        byte[] key = store.getKey(name, PASSWORD.toCharArray()).getEncoded();
        // The older forms are what stands after the envelope's head, whose length depends on the algorithm.
        int head = label.equals("PRIVATE KEY") ? 0 : algorithm.equals("RSA") ? 26 : 25;
        return new Certificates(
                pem(
                        folder.resolve(name + ".crt"),
                        "CERTIFICATE",
                        store.getCertificate(name).getEncoded()),
                pem(folder.resolve(name + ".key"), label, Arrays.copyOfRange(key, head, key.length)));
    }

    private static KeyStore generate(Path file, String name, String algorithm) throws Exception {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "keytool").toString());
        command.addAll(List.of("-J-XX:TieredStopAtLevel=1 -genkeypair -ext san=ip:127.0.0.1".split(" ")));
        command.addAll(List.of("-keyalg", algorithm, "-alias", name, "-dname", "CN=" + name, "-storepass", PASSWORD));
        command.addAll(List.of("-keystore", file.toString()));
        Process keytool = new ProcessBuilder(command).redirectErrorStream(true).start();
        String output = new String(keytool.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(keytool.waitFor()).as(output).isZero();
        return KeyStore.getInstance(file.toFile(), PASSWORD.toCharArray());
    }

    private static Path pem(Path file, String kind, byte[] bytes) throws IOException {
        String body = Base64.getMimeEncoder().encodeToString(bytes);
        return Files.writeString(file, "-----BEGIN " + kind + "-----\n" + body + "\n-----END " + kind + "-----\n");
    }
}
