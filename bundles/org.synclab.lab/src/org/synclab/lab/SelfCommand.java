package org.synclab.lab;

import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;

/** Starts this same SyncLab, with its plugins, in a child process. */
public final class SelfCommand {
    private static final String JAVA_OPTIONS = "SYNCLAB_JAVA_OPTS";

    private SelfCommand() {}

    /**
     * A builder for {@code synclab ARGUMENTS}.
     *
     * @param javaOptions for the child's JVM, such as {@code -Xmx1g}; none may contain white space
     * @throws IOException if this process was not started by the launcher
     */
    public static ProcessBuilder of(List<String> arguments, List<String> javaOptions) throws IOException {
        String launcher = System.getProperty("synclab.launcher");
        if (launcher == null) {
            throw new IOException(
                    "child processes need the system property synclab.launcher, which the synclab script sets");
        }
        ProcessBuilder builder = new ProcessBuilder(
                Stream.concat(Stream.of(launcher), arguments.stream()).toList());
        if (!javaOptions.isEmpty()) {
            builder.environment()
                    .merge(JAVA_OPTIONS, String.join(" ", javaOptions), (inherited, own) -> inherited + " " + own);
        }
        return builder;
    }
}
