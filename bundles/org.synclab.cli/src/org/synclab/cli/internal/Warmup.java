package org.synclab.cli.internal;

import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.synclab.language.ScenarioFile;

/** Readies the parser and EMF on a second core, while the first starts services and reads the arguments. */
public final class Warmup {
    private static final Set<String> READ_SCENARIOS =
            Set.of("run", "check", "test", "sweep", "replay", "grade", "grade-one");
    private static final String SAMPLE = "param N = 3\nalgorithm \"a\" { sites = N }\nexpect run: messages == 2 * N";

    private static volatile CompletableFuture<?> done = CompletableFuture.completedFuture(true);

    private Warmup() {}

    /** The product's launcher calls this as soon as it can. */
    public static void start(String[] args) {
        if (args.length > 0 && READ_SCENARIOS.contains(args[0])) {
            done = CompletableFuture.runAsync(
                    () -> ScenarioFile.parse("sample.scenario", SAMPLE),
                    task -> Thread.ofPlatform().daemon().start(task));
        }
    }

    /** Must come before any other use of EMF, whose classes can deadlock when two threads initialise them. */
    public static void await() {
        done.join();
    }
}
