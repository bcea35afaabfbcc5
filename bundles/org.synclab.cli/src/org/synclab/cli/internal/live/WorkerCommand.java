package org.synclab.cli.internal.live;

import java.io.IOException;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.synclab.cli.internal.Refusal;
import org.synclab.cli.internal.Task;
import org.synclab.cli.internal.space.Credentials;
import org.synclab.lab.Lab;
import org.synclab.language.ScenarioException;
import org.synclab.transport.Endpoint;
import org.synclab.transport.Security;
import org.synclab.transport.Token;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Hosts sites or processes for a run elsewhere. */
@Command(
        name = "worker",
        description = "Hosts sites or processes for one 'run --listen'. It runs the code that it is sent.")
public final class WorkerCommand extends Task {
    @Parameters(paramLabel = "HOST:PORT", description = "Where the run listens.")
    private String address = "";

    @Option(
            names = "--patience",
            paramLabel = "SECONDS",
            description = "How long to keep trying while nobody listens there. Default: ${DEFAULT-VALUE}.")
    private int patience = 10;

    @Mixin
    private Credentials.Connecting credentials = new Credentials.Connecting();

    @Override
    public Integer call() throws IOException {
        Endpoint run = endpoint(address);
        Security security = credentials.securityFor(run, inheritedToken());
        CompletableFuture<Integer> status = new CompletableFuture<>();
        session().onCancel(() -> status.complete(OK));
        Thread.ofPlatform().daemon().start(() -> {
            try {
                session().lab().work(run, security, Duration.ofSeconds(patience));
                status.complete(OK);
            } catch (IOException | InterruptedException | RuntimeException failure) {
                err().println(
                                failure instanceof ScenarioException
                                        ? failure.getMessage()
                                        : "synclab: error: " + failure.getMessage());
            } finally {
                status.complete(BAD_INPUT);
            }
        });
        return status.join();
    }

    /** A run gives its own children the token in this way, which no other user can read. */
    private static Optional<Token> inheritedToken() {
        try {
            return Optional.ofNullable(System.getenv(Lab.TOKEN_VARIABLE)).map(Token::new);
        } catch (IllegalArgumentException mistake) {
            throw new Refusal(Lab.TOKEN_VARIABLE + ": " + mistake.getMessage());
        }
    }

    static Endpoint endpoint(String address) {
        try {
            return Endpoint.parse(address);
        } catch (IllegalArgumentException mistake) {
            throw new Refusal(String.valueOf(mistake.getMessage()));
        }
    }
}
