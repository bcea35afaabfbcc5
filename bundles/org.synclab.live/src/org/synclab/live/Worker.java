package org.synclab.live;

import io.netty.channel.Channel;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.LinkedBlockingQueue;
import org.synclab.live.internal.Note;
import org.synclab.live.internal.NoteFrames;
import org.synclab.live.internal.Rehearsal;
import org.synclab.live.internal.SiteHost;
import org.synclab.live.internal.TcpLinks;
import org.synclab.network.NetworkModel;
import org.synclab.trace.Origin;
import org.synclab.transport.Endpoint;
import org.synclab.transport.RefusedException;
import org.synclab.transport.Security;
import org.synclab.transport.Token;
import org.synclab.transport.links.GroupKey;
import org.synclab.transport.links.Network;

/** One worker's side of a run. It ends when the run does, or when the connection to it is lost. */
public final class Worker implements AutoCloseable {
    private static final Duration RETRY = Duration.ofMillis(250);
    private static final String EVERYWHERE = "0.0.0.0";

    private final Network network = new Network(1);
    private final BlockingQueue<Note> notes = new LinkedBlockingQueue<>();
    private final CompletableFuture<Boolean> over = new CompletableFuture<>();
    private final Endpoint run;
    private final Security security;
    private final Channel channel;
    private final Note.Assignment assignment;

    /**
     * Joins a run, and waits to be given the scenario.
     *
     * @param patience how long to keep trying while nobody listens there
     */
    public Worker(Endpoint run, Security security, Duration patience) throws IOException, InterruptedException {
        this.run = run;
        this.security = security;
        try {
            channel = connect(Instant.now().plus(patience));
            if (!(notes.take() instanceof Note.Assignment given)) {
                throw new IOException("the run at " + run + " has ended, or has all its workers");
            }
            assignment = given;
        } catch (IOException | InterruptedException failure) {
            network.close();
            throw failure;
        }
    }

    /** What to run. Its sources may hold Java, which is why only a trusted run may be joined. */
    public Origin origin() {
        return assignment.origin();
    }

    /** Which worker this is, from 0. */
    public int index() {
        return assignment.index();
    }

    /** The port of the run's tuple-space server, if it has one. */
    public int spacePort() {
        return assignment.spacePort();
    }

    /** Tells the run that this worker cannot do its part. */
    public void giveUp(String reason) {
        NoteFrames.send(channel, new Note.Trouble(reason)).awaitUninterruptibly();
    }

    /** Hosts this worker's share of the sites until the run is over. */
    public void hostSites(NetworkModel model) throws IOException, InterruptedException {
        Security amongSites = assignment.key() instanceof GroupKey key ? security.with(key.tls()) : security;
        Rehearsal.hold(model, origin(), amongSites.with(Token.random()));
        try (SiteHost host = new SiteHost(
                        model,
                        origin().seed(),
                        site -> SiteHost.hostOf(site, assignment.count()) == index(),
                        note -> NoteFrames.send(channel, note));
                TcpLinks links = new TcpLinks(new Endpoint(ownHost(), 0), amongSites, host)) {
            NoteFrames.send(channel, new Note.Ready(links.endpoint()));
            for (Note note = notes.take(); !(note instanceof Note.Trouble); note = notes.take()) {
                if (note instanceof Note.Peers peers) {
                    host.start(links.towards(
                            peers.hosts().stream().map(this::asSeenFromHere).toList()));
                    NoteFrames.send(channel, new Note.Ready(links.endpoint()));
                } else if (note instanceof Note.Order order) {
                    host.direct(order);
                }
            }
        }
    }

    /** Others reach a worker by the address that reaches the run, unless that is loopback and they are elsewhere. */
    private String ownHost() {
        InetAddress own = ((InetSocketAddress) channel.localAddress()).getAddress();
        return own.isLoopbackAddress() && assignment.listensEverywhere() ? EVERYWHERE : own.getHostAddress();
    }

    /** A worker that listens everywhere is on the run's machine. */
    private Endpoint asSeenFromHere(Endpoint peer) {
        return peer.host().equals(EVERYWHERE) ? new Endpoint(run.host(), peer.port()) : peer;
    }

    /** Runs other work for the run, on a thread of its own, until the run is over. */
    public void host(Callable<?> work) {
        NoteFrames.send(channel, new Note.Ready(Endpoint.loopback(0)));
        Thread.ofVirtual().start(() -> {
            try {
                work.call();
            } catch (Exception failure) {
                giveUp(String.valueOf(failure.getMessage()));
            }
        });
        over.join();
    }

    @Override
    public void close() {
        network.close();
    }

    private Channel connect(Instant deadline) throws IOException, InterruptedException {
        while (true) {
            try {
                return network.connect(
                                run,
                                security,
                                NoteFrames.SERVICE,
                                ready -> NoteFrames.receive(ready, notes::add, () -> {
                                    notes.add(new Note.Trouble("the run is over"));
                                    over.complete(true);
                                }))
                        .get();
            } catch (ExecutionException failure) {
                if (failure.getCause() instanceof RefusedException
                        || Instant.now().isAfter(deadline)) {
                    throw failure.getCause() instanceof IOException cause ? cause : new IOException(failure);
                }
                Thread.sleep(RETRY);
            }
        }
    }
}
