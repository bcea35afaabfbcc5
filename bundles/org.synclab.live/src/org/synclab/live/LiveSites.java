package org.synclab.live;

import java.io.IOException;
import java.util.List;
import org.synclab.engine.Run;
import org.synclab.engine.Watcher;
import org.synclab.live.internal.Conductor;
import org.synclab.live.internal.Crew;
import org.synclab.live.internal.Rehearsal;
import org.synclab.live.internal.SiteHost;
import org.synclab.live.internal.TcpLinks;
import org.synclab.network.NetworkModel;
import org.synclab.trace.Origin;
import org.synclab.transport.Endpoint;
import org.synclab.transport.Security;
import org.synclab.transport.Token;

/**
 * Runs an algorithm scenario live. Each site is a virtual thread, and a unit of time is a millisecond. Nothing is left
 * running on return.
 *
 * @param model what to run
 * @param origin the trace's origin, with the seed of delays, losses and draws
 * @param maxSteps how many steps at most
 * @param watcher is shown the trace as it grows
 */
public record LiveSites(NetworkModel model, Origin origin, long maxSteps, Watcher watcher) {
    /** Each pair of sites may need two connections. */
    public static final int MAX_SITES_ON_SOCKETS = 100;

    /** Messages pass through memory. */
    public Run onThreads() throws IOException {
        Rehearsal.hold(model, origin, null);
        Conductor conductor = new Conductor(this);
        try (SiteHost host = new SiteHost(model, origin.seed(), site -> true, conductor::post)) {
            host.start(host::arrive);
            conductor.conduct(host::direct);
        }
        return conductor.result();
    }

    /** Messages pass through a TCP connection for each sender and receiver, on the loopback address. */
    public Run onSockets() throws IOException {
        return onSockets(Security.NONE.with(Token.random()));
    }

    /** The same, with that protection on both ends of each connection. */
    public Run onSockets(Security security) throws IOException {
        requireFewSites();
        Rehearsal.hold(model, origin, security);
        Conductor conductor = new Conductor(this);
        try (SiteHost host = new SiteHost(model, origin.seed(), site -> true, conductor::post);
                TcpLinks links = new TcpLinks(Endpoint.loopback(0), security, host)) {
            host.start(links.towards(List.of(links.endpoint())));
            conductor.conduct(host::direct);
        }
        return conductor.result();
    }

    /** The sites are dealt out among worker processes, which connect to each other. */
    public Run onWorkers(Hiring hiring) throws IOException {
        requireFewSites();
        Conductor conductor = new Conductor(this);
        try (Crew crew = new Crew(hiring, origin, 0, watcher, conductor::post)) {
            Rehearsal.hold(model, origin, null);
            List<Endpoint> hosts = crew.awaitReady();
            crew.introduce(hosts);
            conductor.conduct(order -> crew.send(SiteHost.hostOf(order.site(), hosts.size()), order));
        }
        return conductor.result();
    }

    private void requireFewSites() throws IOException {
        if (model.protocol().sites() > MAX_SITES_ON_SOCKETS) {
            throw new IOException("a run over sockets has at most " + MAX_SITES_ON_SOCKETS + " sites, and this one has "
                    + model.protocol().sites() + "; use --mode threads");
        }
    }
}
