package org.synclab.cli.internal;

import picocli.CommandLine.Option;

/** A command that can print its result for a program to read. */
public abstract class JsonTask extends Task {
    @Option(names = "--json", description = "Makes standard output exactly one JSON value.")
    private boolean json;

    /** Whether {@code --json} was given. */
    protected final boolean wantsJson() {
        return json;
    }
}
