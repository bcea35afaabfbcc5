package org.synclab.cli.internal.space;

import java.io.IOException;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.cli.internal.JsonTask;
import org.synclab.cli.internal.Output;
import org.synclab.cli.internal.Refusal;
import org.synclab.linda.TypedOperation;
import org.synclab.space.SpaceException;
import org.synclab.space.Tuple;
import org.synclab.transport.space.SpaceAddress;
import org.synclab.transport.space.SpaceClient;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Performs one operation on a served space. */
@Command(
        name = "space",
        description = "Performs one operation on a served space, and prints the tuple. A miss exits with 1.")
public final class SpaceCommand extends JsonTask {
    @Parameters(index = "0", paramLabel = "HOST:PORT/NAME", description = "The space, such as localhost:7400/main.")
    private String address = "";

    @Parameters(
            index = "1",
            paramLabel = "OPERATION",
            description = "out, in, read, inp or readp, such as 'in(\"job\", _)'.")
    private String operation = "";

    @Option(names = "--timeout", paramLabel = "SECONDS", description = "Lets in and read miss after this time.")
    private @Nullable BigDecimal seconds;

    @Option(
            names = "--as",
            paramLabel = "NAME",
            description = "The name that others see while you wait. Default: your login.")
    private String caller = System.getProperty("user.name", "");

    @Mixin
    private Credentials.Connecting credentials = new Credentials.Connecting();

    @Override
    public Integer call() throws IOException {
        Optional<Tuple> result = perform(TypedOperation.parse(operation));
        if (wantsJson()) {
            printJson(Output.object("tuple", result.map(SpaceCommand::plain).orElse(null)));
        } else {
            result.ifPresentOrElse(out()::println, () -> err().println("No tuple matches."));
        }
        return result.isPresent() ? OK : FAULT;
    }

    private Optional<Tuple> perform(TypedOperation typed) throws IOException {
        Optional<Duration> timeout = timeout();
        try {
            SpaceAddress target = SpaceAddress.parse(address);
            try (SpaceClient client = SpaceClient.connect(target.server(), credentials.securityFor(target.server()))) {
                session().onCancel(Thread.currentThread()::interrupt);
                return typed.perform(client.space(target.name()).as(caller), timeout);
            }
        } catch (IllegalArgumentException | SpaceException e) {
            throw new Refusal(String.valueOf(e.getMessage()));
        } catch (InterruptedException e) {
            return Optional.empty();
        }
    }

    private Optional<Duration> timeout() {
        BigDecimal given = seconds;
        if (given != null && given.signum() < 0) {
            throw new Refusal("--timeout cannot be negative");
        }
        return Optional.ofNullable(given).map(time -> Duration.ofMillis(Math.round(time.doubleValue() * 1000)));
    }

    /** JSON has neither tuples nor infinities. */
    private static Object plain(Object value) {
        return switch (value) {
            case Tuple tuple -> plain(tuple.fields());
            case List<?> list ->
                Stream.of(list.toArray()).map(SpaceCommand::plain).toList();
            case Double number when !Double.isFinite(number) -> number.toString();
            default -> value;
        };
    }
}
