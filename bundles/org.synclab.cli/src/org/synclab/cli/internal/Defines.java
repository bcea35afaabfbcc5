package org.synclab.cli.internal;

import java.util.LinkedHashMap;
import java.util.Map;
import picocli.CommandLine.Option;

/** The {@code -D} option of every command that reads a scenario. */
public final class Defines {
    @Option(names = "-D", paramLabel = "NAME=VALUE", description = "Overrides a param. A string needs no quotes.")
    private Map<String, String> values = new LinkedHashMap<>();

    /** The overrides, by the params' names. */
    public Map<String, String> values() {
        return values;
    }
}
