package org.synclab.transport;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyStore;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Self-signed certificates for 127.0.0.1, made by the JDK's keytool once for all tests. */
public record Certificates(Path certificate, Path key) {
    private static final String PASSWORD = "for-tests";
    private static final Map<String, KeyStore> STORES = new HashMap<>();

    public static Certificates own(Path folder) throws Exception {
        return write(folder, "own");
    }

    public static Certificates foreign(Path folder) throws Exception {
        return write(folder, "foreign");
    }

    private static synchronized Certificates write(Path folder, String name) throws Exception {
        if (!STORES.containsKey(name)) {
            STORES.put(name, generate(folder.resolve(name + ".p12"), name));
        }
        KeyStore store = STORES.get(name);
        return new Certificates(
                pem(
                        folder.resolve(name + ".crt"),
                        "CERTIFICATE",
                        store.getCertificate(name).getEncoded()),
                pem(
                        folder.resolve(name + ".key"),
                        "PRIVATE KEY",
                        store.getKey(name, PASSWORD.toCharArray()).getEncoded()));
    }

    private static KeyStore generate(Path file, String name) throws Exception {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "keytool").toString());
        command.addAll(List.of("-J-XX:TieredStopAtLevel=1 -genkeypair -keyalg EC -ext san=ip:127.0.0.1".split(" ")));
        command.addAll(List.of("-alias", name, "-dname", "CN=" + name, "-storepass", PASSWORD));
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
