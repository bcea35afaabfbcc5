package org.synclab.live.internal;

import io.netty.buffer.ByteBufUtil;
import io.netty.channel.Channel;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import javax.management.JMException;
import javax.management.ObjectName;
import org.synclab.live.LiveSites;
import org.synclab.transport.Endpoint;
import org.synclab.transport.Security;
import org.synclab.transport.links.Network;
import org.synclab.transport.links.Service;

/** One host's sockets. Each sender opens a connection of its own to each receiver; a frame is {@code FROM TO MESSAGE}. */
public final class TcpLinks implements AutoCloseable {
    private static final int MAX_SITES_CONNECTED_AHEAD = 16;
    private static final int SPARE_FILES = 400;
    private static final Service SERVICE =
            new Service("site/1", 4 << 20, LiveSites.MAX_SITES_ON_SOCKETS * LiveSites.MAX_SITES_ON_SOCKETS);

    private final Network network = new Network(Math.min(4, Runtime.getRuntime().availableProcessors()));
    private final Map<List<Integer>, CompletableFuture<Channel>> links = new ConcurrentHashMap<>();
    private final Security security;
    private final SiteHost host;

    private final Endpoint endpoint;
    private final long mostLinks;

    /** Listens there for messages to the host's sites. */
    public TcpLinks(Endpoint where, Security security, SiteHost host) throws IOException {
        this.security = security;
        this.host = host;
        mostLinks = host.model.protocol().sites() > MAX_SITES_CONNECTED_AHEAD ? mostLinks() : Long.MAX_VALUE;

        try {
            endpoint = network.listen(
                    where, security, SERVICE, channel -> TextFrames.receive(channel, this::arrive, cause -> {}));
        } catch (IOException failure) {
            network.close();
            throw failure;
        }
    }

    /** Where it listens. */
    public Endpoint endpoint() {
        return endpoint;
    }

    /** The post to the sites of those hosts. In a small network it connects now, so that this takes none of the run's time. */
    public Post towards(List<Endpoint> hosts) throws IOException {
        int sites = host.model.protocol().sites();
        for (int from = 1; from <= sites && sites <= MAX_SITES_CONNECTED_AHEAD; from++) {
            for (int to = 1; to <= sites && host.has(from); to++) {
                if (to != from) {
                    links.put(List.of(from, to), connect(from, to, hosts));
                }
            }
        }
        try {
            links.values().forEach(CompletableFuture::join);
        } catch (CompletionException failure) {
            throw failure.getCause() instanceof IOException cause ? cause : new IOException(failure);
        }
        return (from, to, message) -> {
            String frame = from + " " + to + " " + Wire.encode(message);
            if (ByteBufUtil.utf8Bytes(frame) > SERVICE.maxFrameBytes()) {
                throw new IllegalArgumentException(
                        "a message from site " + from + " is too long for a socket, where it may take 4 MiB");
            }

            // Each frame is queued behind the last, so that those sent while connecting keep their order.
            links.compute(
                    List.of(from, to),
                    (link, last) -> (last == null ? connect(from, to, hosts) : last).thenApply(channel -> {
                        channel.eventLoop().execute(() -> TextFrames.send(channel, frame));
                        return channel;
                    }));
        };
    }

    @Override
    public void close() {
        network.close();
    }

    private CompletableFuture<Channel> connect(int from, int to, List<Endpoint> hosts) {
        if (links.size() >= mostLinks) {
            throw new IllegalStateException("the system's limit on open files (ulimit -n) allows only " + mostLinks
                    + " connections between sites; use fewer sites, more --workers, or --mode threads");
        }
        Endpoint peer = hosts.get(SiteHost.hostOf(to, hosts.size()));
        Consumer<String> broken = cause -> host.linkBroke(
                "the connection from site " + from + " to site " + to + " at " + peer + " broke: " + cause);
        CompletableFuture<Channel> channel =
                network.connect(peer, security, SERVICE, ready -> TextFrames.receive(ready, frame -> {}, broken));
        channel.whenComplete((opened, failure) -> {
            if (failure != null) {
                broken.accept(String.valueOf(failure.getMessage()));
            }
        });
        return channel;
    }

    /** A link takes two open files. Running out of those breaks the JVM in ways that cannot be reported. */
    private static long mostLinks() {
        try {
            ObjectName system = new ObjectName(ManagementFactory.OPERATING_SYSTEM_MXBEAN_NAME);
            long files =
                    (Long) ManagementFactory.getPlatformMBeanServer().getAttribute(system, "MaxFileDescriptorCount");
            return files < 0 ? Long.MAX_VALUE : (files - SPARE_FILES) / 2;
        } catch (JMException noSuchLimit) {
            return Long.MAX_VALUE;
        }
    }

    private void arrive(String frame) {
        try {
            String[] parts = frame.split(" ", 3);
            host.arrive(Integer.parseInt(parts[0]), Integer.parseInt(parts[1]), host.wire.decode(parts[2]));
        } catch (RuntimeException unreadable) {
            host.report(new Note.Trouble("a message cannot be read: " + unreadable.getMessage()));
        }
    }
}
