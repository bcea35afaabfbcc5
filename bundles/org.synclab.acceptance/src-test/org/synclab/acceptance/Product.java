package org.synclab.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** An installation of SyncLab, used from a working folder as a user would use it. */
record Product(Path installation, Path folder, List<String> prefix, Map<String, String> environment) {
    static final Path ROOT = Path.of(System.getProperty("synclab.root"));

    record Outcome(int status, String out, String err) {
        String succeeded() {
            assertThat(status).as(out + err).isZero();
            return out;
        }

        String refused() {
            assertThat(status).as(out + err).isEqualTo(2);
            assertThat(err).doesNotContain("\tat ");
            return err;
        }

        String lastLine() {
            return succeeded().lines().toList().getLast();
        }
    }

    /** The product that the build has just made, with an empty data folder. */
    static Product built(Path folder) {
        Map<String, String> environment =
                Map.of("SYNCLAB_HOME", folder.resolve("home").toString(), "JAVA_HOME", System.getProperty("java.home"));
        return new Product(Path.of(System.getProperty("synclab.product")), folder, List.of(), environment);
    }

    Product at(Path otherInstallation) {
        return new Product(otherInstallation, folder, prefix, environment);
    }

    Product with(String variable, String value) {
        Map<String, String> more = new HashMap<>(environment);
        more.put(variable, value);
        return new Product(installation, folder, prefix, more);
    }

    Path home() {
        return Path.of(environment.get("SYNCLAB_HOME"));
    }

    Outcome synclab(Object... args) throws IOException, InterruptedException {
        return exec(Stream.concat(Stream.of(installation.resolve("synclab")), Stream.of(args))
                .toArray());
    }

    ProcessBuilder command(Object... words) {
        List<String> command = new ArrayList<>(prefix);
        Stream.of(words).map(String::valueOf).forEach(command::add);
        ProcessBuilder builder = new ProcessBuilder(command).directory(folder.toFile());
        builder.environment().putAll(environment);
        return builder;
    }

    Outcome exec(Object... words) throws IOException, InterruptedException {
        Path out = Files.createTempFile("synclab", ".out");
        Path err = Files.createTempFile("synclab", ".err");
        Process process = command(words)
                .redirectOutput(out.toFile())
                .redirectError(err.toFile())
                .start();
        try {
            assertThat(process.waitFor(5, TimeUnit.MINUTES))
                    .as("ends: " + List.of(words))
                    .isTrue();
            return new Outcome(process.exitValue(), Files.readString(out), Files.readString(err));
        } finally {
            process.destroyForcibly();
            Files.delete(out);
            Files.delete(err);
        }
    }
}
