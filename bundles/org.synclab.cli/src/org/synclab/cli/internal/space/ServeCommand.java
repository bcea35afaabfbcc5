package org.synclab.cli.internal.space;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.cli.internal.JsonTask;
import org.synclab.cli.internal.Output;
import org.synclab.cli.internal.Refusal;
import org.synclab.space.LocalSpace;
import org.synclab.transport.Endpoint;
import org.synclab.transport.RefusedException;
import org.synclab.transport.links.Guard;
import org.synclab.transport.space.Limits;
import org.synclab.transport.space.ServerSettings;
import org.synclab.transport.space.SpaceServer;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Runs a space server until Ctrl-C. */
@Command(
        name = "serve",
        description = "Serves tuple spaces until Ctrl-C. Prints a line with 'listening' once it is ready.")
public final class ServeCommand extends JsonTask {
    private static final int MIB_SHIFT = 20;

    @Option(
            names = "--port",
            paramLabel = "N",
            description = "The port; 0 takes any free one. Default: ${DEFAULT-VALUE}.")
    private int port = 7400;

    @Option(names = "--host", paramLabel = "HOST", description = "The address to listen on. Default: ${DEFAULT-VALUE}.")
    private String host = "127.0.0.1";

    @Option(names = "--space", paramLabel = "NAME", description = "A space to serve; repeatable. Default: main.")
    private List<String> names = new ArrayList<>();

    @Option(names = "--create", description = "Makes any other space when a client first uses it.")
    private boolean create;

    @Option(
            names = "--data",
            paramLabel = "DIR",
            description = "Keeps the tuples in this folder, so that they survive a crash.")
    private @Nullable Path data;

    @Option(names = "--pspaces-port", paramLabel = "N", description = "Also serves jSpace clients, on this port.")
    private @Nullable Integer gatePort;

    @Option(
            names = "--gospace-port",
            paramLabel = "N",
            description = "Also serves the first space to goSpace clients, on this port.")
    private @Nullable Integer goPort;

    @Option(
            names = "--pspaces-open",
            description = "Lets those two ports listen beyond loopback, where anyone can use them without the token.")
    private boolean gateOpen;

    @Mixin
    private Credentials.Listening credentials = new Credentials.Listening();

    @Option(
            names = "--max-mib",
            paramLabel = "N",
            description = "The most memory for tuples. Default: ${DEFAULT-VALUE}.")
    private int mostMebibytes = (int) (Limits.DEFAULT.storedBytes() >> MIB_SHIFT);

    @Option(
            names = "--max-connections",
            paramLabel = "N",
            description = "The most connections on a port. Default: ${DEFAULT-VALUE}.")
    private int mostConnections = Limits.DEFAULT.connections();

    @Option(
            names = "--max-spaces",
            paramLabel = "N",
            description = "The most spaces in use that --create makes. Default: ${DEFAULT-VALUE}.")
    private int mostCreated = 1000;

    @Override
    public Integer call() throws IOException {
        try (SpaceServer server = start()) {
            Optional<String> gate = server.gateEndpoint().map(Endpoint::toString);
            Optional<String> goGate = server.goGateEndpoint().map(Endpoint::toString);
            if (wantsJson()) {
                printJson(Output.object(
                        "listening",
                        server.endpoint().toString(),
                        "spaces",
                        server.spaces(),
                        "pspaces",
                        gate.orElse(null),
                        "gospace",
                        goGate.orElse(null)));
            } else {
                out().println("listening on " + server.endpoint() + ", serving " + String.join(", ", server.spaces())
                        + gate.map(address -> "; pSpaces gate on " + address).orElse("")
                        + goGate.map(address -> "; goSpace gate on " + address).orElse(""));
            }
            out().flush();
            session().awaitCancel();
        }
        return OK;
    }

    private SpaceServer start() throws IOException {
        List<String> served = names.isEmpty() ? List.of("main") : names;
        Path folder = data;
        try {
            if (folder != null) {
                return SpaceServer.startDurable(settings(), served, folder);
            }
            Map<String, LocalSpace> spaces = new LinkedHashMap<>();
            served.forEach(name -> spaces.put(name, new LocalSpace()));
            return SpaceServer.start(settings(), spaces);
        } catch (IllegalArgumentException e) {
            throw new Refusal(String.valueOf(e.getMessage()));
        }
    }

    /** The settings, once the guards have passed them. Nothing is opened yet. */
    ServerSettings settings() throws IOException {
        Endpoint endpoint = new Endpoint(host, port);
        ServerSettings settings = ServerSettings.at(endpoint, credentials.securityFor(endpoint))
                .with(Limits.DEFAULT
                        .withStoredBytes((long) mostMebibytes << MIB_SHIFT)
                        .withConnections(mostConnections))
                .creatingSpaces(create ? mostCreated : 0)
                .warningTo(warning -> err().println("synclab: warning: " + warning));
        if (gatePort instanceof Integer number) {
            settings = settings.with(gate(number));
        }
        return goPort instanceof Integer number ? settings.withGoGate(gate(number)) : settings;
    }

    private ServerSettings.Gate gate(int number) throws IOException {
        ServerSettings.Gate gate = new ServerSettings.Gate(new Endpoint(host, number), gateOpen);
        try {
            Guard.permitGate(gate.endpoint(), gate.openToAll());
            return gate;
        } catch (RefusedException e) {
            throw new Refusal(e.getMessage() + "; add --pspaces-open if anyone there may read and change the spaces");
        }
    }
}
