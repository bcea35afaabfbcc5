package org.synclab.cli.internal;

import java.time.Duration;
import org.eclipse.jdt.annotation.Nullable;
import picocli.CommandLine.Option;

/** The option {@code --timeout}. */
public final class Timeout {
    @Option(names = "--timeout", paramLabel = "SECONDS", description = "Gives up after this long.")
    private @Nullable Double seconds;

    /** The time, or null if there is no limit. */
    public @Nullable Duration duration() {
        if (!(seconds instanceof Double given)) {
            return null;
        }
        if (!(given > 0)) {
            throw new Refusal("--timeout must be more than 0 seconds");
        }
        return Duration.ofMillis((long) Math.ceil(given * 1000));
    }
}
