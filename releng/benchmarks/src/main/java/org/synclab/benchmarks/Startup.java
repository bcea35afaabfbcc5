package org.synclab.benchmarks;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.synclab.lab.SelfCommand;

/** How long a small {@code synclab run} takes against {@code synclab --version}. The target is 1.5 times at most. */
public final class Startup {
    private static final int WARM_UPS = 2;
    private static final int ROUNDS = 41;

    private Startup() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        Path scenario = Files.createTempFile("startup", ".scenario");
        Files.writeString(scenario, "algorithm \"ricart-agrawala\" { sites = 3  requests = 2 }");
        double[] version = new double[ROUNDS];
        double[] run = new double[ROUNDS];
        for (int round = -WARM_UPS; round < ROUNDS; round++) {
            version[Math.max(round, 0)] = seconds("--version");
            run[Math.max(round, 0)] = seconds("run", scenario.toString());
        }
        Files.delete(scenario);
        System.out.printf(
                Locale.ROOT,
                "--version %.2f s, run %.2f s, ratio %.2f (target: at most 1.5)%n",
                median(version),
                median(run),
                median(run) / median(version));
    }

    private static double seconds(String... arguments) throws IOException, InterruptedException {
        ProcessBuilder command = SelfCommand.of(List.of(arguments), List.of())
                .redirectOutput(Redirect.DISCARD)
                .redirectError(Redirect.INHERIT);
        long start = System.nanoTime();
        if (command.start().waitFor() != 0) {
            throw new IllegalStateException(command.command() + " failed");
        }
        return (System.nanoTime() - start) / 1e9;
    }

    private static double median(double[] values) {
        return Arrays.stream(values).sorted().toArray()[values.length / 2];
    }
}
