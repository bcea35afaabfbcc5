package org.synclab.benchmarks;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import org.apache.commons.io.file.PathUtils;
import org.synclab.lab.SelfCommand;

/**
 * The time from {@code synclab} to a usable window: one whose title names the scenario, which it does once Run is
 * enabled. It needs an X display and xdotool.
 */
public final class WorkbenchStart {
    private static final int LATER_STARTS = 3;
    private static final Duration PATIENCE = Duration.ofMinutes(2);
    private static final Duration GLANCE = Duration.ofMillis(100);

    /** Time for the workbench to fill its caches, as it has in a real sitting. */
    private static final Duration SETTLING = Duration.ofSeconds(2);

    private WorkbenchStart() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        Path home = Files.createTempDirectory("workbench-start");
        double first = seconds(home);
        double[] later = new double[LATER_STARTS];
        for (int start = 0; start < LATER_STARTS; start++) {
            later[start] = seconds(home);
        }
        PathUtils.deleteDirectory(home);
        Arrays.sort(later);
        System.out.printf(Locale.ROOT, "first start %.1f s, later starts %.1f s%n", first, later[LATER_STARTS / 2]);
    }

    private static double seconds(Path home) throws IOException, InterruptedException {
        ProcessBuilder command = SelfCommand.of(List.of(), List.of()).inheritIO();
        command.environment().put("SYNCLAB_HOME", home.toString());
        Instant start = Instant.now();
        Process workbench = command.start();
        try {
            while (!xdotool("search", "--all", "--onlyvisible", "--pid", pid(workbench), "--name", "scenario - ")) {
                if (!workbench.isAlive() || Instant.now().isAfter(start.plus(PATIENCE))) {
                    throw new IllegalStateException("no window appeared");
                }
                Thread.sleep(GLANCE);
            }
            Duration taken = Duration.between(start, Instant.now());
            Thread.sleep(SETTLING);
            // A regular exit saves the caches that make later starts faster.
            xdotool("key", "alt+f", "x");
            workbench.waitFor(PATIENCE.toSeconds(), TimeUnit.SECONDS);
            return taken.toMillis() / 1000.0;
        } finally {
            workbench.destroy();
        }
    }

    private static String pid(Process process) {
        return Long.toString(process.pid());
    }

    private static boolean xdotool(String... arguments) throws IOException, InterruptedException {
        ProcessBuilder command = new ProcessBuilder("xdotool").redirectOutput(Redirect.DISCARD);
        command.command().addAll(List.of(arguments));
        return command.start().waitFor() == 0;
    }
}
