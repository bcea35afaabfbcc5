package org.synclab.transport.space;

import java.util.Optional;
import java.util.function.Consumer;
import org.synclab.transport.Endpoint;
import org.synclab.transport.Security;

/** Where and how a {@link SpaceServer} listens. It is immutable: start from {@link #at}. */
public final class ServerSettings {
    private static final int MOST_CREATED = 10_000;

    private final Endpoint endpoint;
    private final Security security;
    private final Optional<Gate> gate;
    private final Optional<Gate> goGate;
    private final Limits limits;
    private final int mostCreated;
    private final Consumer<String> warnings;

    private ServerSettings(
            Endpoint endpoint,
            Security security,
            Optional<Gate> gate,
            Optional<Gate> goGate,
            Limits limits,
            int mostCreated,
            Consumer<String> warnings) {
        this.endpoint = endpoint;
        this.security = security;
        this.gate = gate;
        this.goGate = goGate;
        this.limits = limits;
        this.mostCreated = mostCreated;
        this.warnings = warnings;
    }

    /** Settings without a gate, with the default limits, that write warnings to the platform's log. */
    public static ServerSettings at(Endpoint endpoint, Security security) {
        Consumer<String> log =
                warning -> System.getLogger(SpaceServer.class.getName()).log(System.Logger.Level.WARNING, warning);
        return new ServerSettings(endpoint, security, Optional.empty(), Optional.empty(), Limits.DEFAULT, 0, log);
    }

    /** These settings with a gate for jSpace. */
    public ServerSettings with(Gate other) {
        return new ServerSettings(endpoint, security, Optional.of(other), goGate, limits, mostCreated, warnings);
    }

    /** These settings with a gate for goSpace, whose clients name no space and so get the server's first. */
    public ServerSettings withGoGate(Gate other) {
        return new ServerSettings(endpoint, security, gate, Optional.of(other), limits, mostCreated, warnings);
    }

    /** These settings with spaces made on first use: up to that many in use at once, from 0 to 10,000. */
    public ServerSettings creatingSpaces(int most) {
        if (most < 0 || most > MOST_CREATED) {
            throw new IllegalArgumentException("a server makes from 0 to " + MOST_CREATED + " spaces, not " + most);
        }
        return new ServerSettings(endpoint, security, gate, goGate, limits, most, warnings);
    }

    /** These settings with other limits. */
    public ServerSettings with(Limits other) {
        return new ServerSettings(endpoint, security, gate, goGate, other, mostCreated, warnings);
    }

    /** These settings with another place for warnings. */
    public ServerSettings warningTo(Consumer<String> other) {
        return new ServerSettings(endpoint, security, gate, goGate, limits, mostCreated, other);
    }

    /** The server's own port. */
    public Endpoint endpoint() {
        return endpoint;
    }

    /** The token and TLS of that port. */
    public Security security() {
        return security;
    }

    /** The port for jSpace clients, if there is one. */
    public Optional<Gate> gate() {
        return gate;
    }

    /** The port for goSpace clients, if there is one. */
    public Optional<Gate> goGate() {
        return goGate;
    }

    /** How many spaces may be made on first use. */
    public int mostCreated() {
        return mostCreated;
    }

    /** What clients may use. */
    public Limits limits() {
        return limits;
    }

    /** Takes what the operator should know, such as a full disk. */
    public Consumer<String> warnings() {
        return warnings;
    }

    /**
     * A port for jSpace or goSpace clients, whose protocols have neither authentication nor encryption.
     *
     * @param endpoint where it listens
     * @param openToAll whether that may be an address other than loopback, where anyone can read and change the spaces
     */
    public record Gate(Endpoint endpoint, boolean openToAll) {}
}
