package org.synclab.transport.space;

import java.util.Optional;
import java.util.function.Consumer;
import org.synclab.transport.Endpoint;
import org.synclab.transport.Security;

/** Where and how a {@link SpaceServer} listens. It is immutable: start from {@link #at}. */
public final class ServerSettings {
    private final Endpoint endpoint;
    private final Security security;
    private final Optional<Gate> gate;
    private final Limits limits;
    private final Consumer<String> warnings;

    private ServerSettings(
            Endpoint endpoint, Security security, Optional<Gate> gate, Limits limits, Consumer<String> warnings) {
        this.endpoint = endpoint;
        this.security = security;
        this.gate = gate;
        this.limits = limits;
        this.warnings = warnings;
    }

    /** Settings without a gate, with the default limits, that write warnings to the platform's log. */
    public static ServerSettings at(Endpoint endpoint, Security security) {
        Consumer<String> log =
                warning -> System.getLogger(SpaceServer.class.getName()).log(System.Logger.Level.WARNING, warning);
        return new ServerSettings(endpoint, security, Optional.empty(), Limits.DEFAULT, log);
    }

    /** These settings with a gate. */
    public ServerSettings with(Gate other) {
        return new ServerSettings(endpoint, security, Optional.of(other), limits, warnings);
    }

    /** These settings with other limits. */
    public ServerSettings with(Limits other) {
        return new ServerSettings(endpoint, security, gate, other, warnings);
    }

    /** These settings with another place for warnings. */
    public ServerSettings warningTo(Consumer<String> other) {
        return new ServerSettings(endpoint, security, gate, limits, other);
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

    /** What clients may use. */
    public Limits limits() {
        return limits;
    }

    /** Takes what the operator should know, such as a full disk. */
    public Consumer<String> warnings() {
        return warnings;
    }

    /**
     * The port for jSpace clients, whose protocol has neither authentication nor encryption.
     *
     * @param endpoint where it listens
     * @param openToAll whether that may be an address other than loopback, where anyone can read and change the spaces
     */
    public record Gate(Endpoint endpoint, boolean openToAll) {}
}
