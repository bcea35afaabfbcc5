package org.synclab.cli;

import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.synclab.cli.internal.Session;
import org.synclab.cli.internal.StandardOutput;
import org.synclab.cli.internal.Synclab;
import org.synclab.cli.internal.Task;
import org.synclab.lab.Catalog;
import org.synclab.plugins.Plugins;

/** The command line's entry points. */
public final class Main {
    /** How long a command may take to report after Ctrl-C. */
    private static final int SECONDS_TO_REPORT = 20;

    private static final int INTERRUPTED = 130;

    private Main() {}

    /** Runs a command, and exits with its status. Ctrl-C lets the command report what it knows. */
    public static void main(String[] args) {
        StandardOutput out = new StandardOutput();
        Session session = new Session(
                Plugins::catalog,
                new PrintWriter(out, true, StandardCharsets.UTF_8),
                new PrintWriter(System.err, true, StandardCharsets.UTF_8),
                Boolean.getBoolean("synclab.terminal"));
        CompletableFuture<Integer> status = new CompletableFuture<>();
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            if (!status.isDone()) {
                session.cancel();
                Runtime.getRuntime()
                        .halt(status.completeOnTimeout(INTERRUPTED, SECONDS_TO_REPORT, TimeUnit.SECONDS)
                                .join());
            }
        }));
        try {
            int result = Synclab.execute(args, session);
            out.loss()
                    .ifPresent(reason ->
                            session.err().println("synclab: error: cannot write to standard output: " + reason));
            status.complete(out.loss().isPresent() ? Task.BAD_INPUT : result);
        } finally {
            status.complete(Task.BAD_INPUT);
        }
        System.exit(status.join());
    }

    /** Runs a command in this process, and returns its exit status. */
    public static int run(String[] args, Catalog catalog, PrintWriter out, PrintWriter err) {
        return Synclab.execute(args, new Session(() -> catalog, out, err, false));
    }
}
