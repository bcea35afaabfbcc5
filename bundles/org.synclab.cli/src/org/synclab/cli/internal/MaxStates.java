package org.synclab.cli.internal;

import org.eclipse.jdt.annotation.Nullable;
import org.synclab.engine.check.Query;
import picocli.CommandLine.Option;

/** The option {@code --max-states}. */
public final class MaxStates {
    @Option(names = "--max-states", paramLabel = "N", description = "Gives up a search after this many states.")
    private @Nullable Long given;

    /** The limit that was given, or else that one. */
    public int orElse(int standard) {
        long states = given instanceof Long limit ? limit : standard;
        if (states < 1 || states > Query.MAX_STATES) {
            throw new Refusal("--max-states must be from 1 to " + Query.MAX_STATES + ", not " + states);
        }
        return (int) states;
    }
}
