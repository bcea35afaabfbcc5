package org.synclab.live.internal;

import io.netty.channel.Channel;
import java.io.Closeable;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.engine.Watcher;
import org.synclab.live.Hiring;
import org.synclab.trace.Origin;
import org.synclab.transport.Endpoint;
import org.synclab.transport.links.GroupKey;
import org.synclab.transport.links.Network;

/** The workers of one run, as the run sees them. Closing it ends their connections, and with those the workers. */
public final class Crew implements Closeable {
    private static final long MILLIS_BETWEEN_LOOKS = 100;
    private static final long SECONDS_TO_EXIT = 5;

    private final Network network = new Network(1);
    private final List<Channel> channels = new CopyOnWriteArrayList<>();
    private final Map<Integer, Endpoint> ready = new ConcurrentHashMap<>();

    private final List<Process> children = new ArrayList<>();
    private final Hiring hiring;
    private final Watcher watcher;
    private final Consumer<Note> notes;
    private final @Nullable GroupKey key;
    private volatile CompletableFuture<Boolean> complete = new CompletableFuture<>();

    /** Listens, launches any children, and gives each worker that joins the scenario. */
    public Crew(Hiring hiring, Origin origin, int spacePort, Watcher watcher, Consumer<Note> notes) throws IOException {
        this.hiring = hiring;
        this.watcher = watcher;
        this.notes = notes;
        key = hiring.security().tls().isPresent() ? GroupKey.random() : null;
        try {
            Endpoint listening = network.listen(
                    hiring.endpoint(),
                    hiring.security(),
                    NoteFrames.SERVICE,
                    channel -> admit(channel, origin, spacePort));
            hiring.launcher().launch(listening, children);
        } catch (IOException failure) {
            close();
            throw failure;
        }
        children.forEach(child -> child.onExit()
                .thenRun(() -> complete.completeExceptionally(
                        new IOException("a worker ended with status " + child.exitValue() + " before the run began"))));
    }

    /** Waits until every worker has loaded the scenario, and returns where each one's sites can be reached. */
    public List<Endpoint> awaitReady() throws IOException {
        while (!watcher.isCancelled()) {
            watcher.progress(
                    "waiting for workers: " + ready.size() + " of " + hiring.count() + " are ready", Double.NaN);
            try {
                complete.get(MILLIS_BETWEEN_LOOKS, TimeUnit.MILLISECONDS);
                return List.copyOf(new TreeMap<>(ready).values());
            } catch (TimeoutException notYet) {
                continue;
            } catch (ExecutionException failure) {
                throw failure.getCause() instanceof IOException cause ? cause : new IOException(failure);
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                break;
            }
        }
        throw new IOException("it was stopped before all workers had joined");
    }

    /** Tells the workers of each other, and waits until they are ready again. */
    public void introduce(List<Endpoint> hosts) throws IOException {
        ready.clear();
        complete = new CompletableFuture<>();
        if (!channels.stream().allMatch(Channel::isActive)) {
            throw new IOException("a worker was gone before the run began");
        }
        channels.forEach(channel -> NoteFrames.send(channel, new Note.Peers(hosts)));
        awaitReady();
    }

    /** Sends a note to that worker, from 0. */
    public void send(int worker, Note note) {
        NoteFrames.send(channels.get(worker), note);
    }

    @Override
    public void close() {
        boolean begun = complete.state() == Future.State.SUCCESS;
        network.close();
        for (Process child : children) {
            child.onExit()
                    .completeOnTimeout(child, begun ? SECONDS_TO_EXIT : 0, TimeUnit.SECONDS)
                    .join();
            child.descendants().forEach(ProcessHandle::destroyForcibly);
            child.destroyForcibly().onExit().join();
        }
    }

    private void admit(Channel channel, Origin origin, int spacePort) {
        int index = channels.size();
        if (index == hiring.count()) {
            channel.close();
            return;
        }
        channels.add(channel);
        String name = "worker " + (index + 1);
        NoteFrames.receive(
                channel,
                note -> hear(index, name, note),
                () -> fail(name + " is gone: it was killed, or its connection broke"));
        InetAddress listening = ((InetSocketAddress) channel.parent().localAddress()).getAddress();
        NoteFrames.send(
                channel,
                new Note.Assignment(origin, index, hiring.count(), spacePort, listening.isAnyLocalAddress(), key));
    }

    private void hear(int index, String name, Note note) {
        if (note instanceof Note.Ready(Endpoint links)) {
            ready.put(index, links);
            if (ready.size() == hiring.count()) {
                complete.complete(true);
            }
        } else if (note instanceof Note.Trouble(String reason)) {
            fail(name + ": " + reason);
        } else {
            notes.accept(note);
        }
    }

    private void fail(String reason) {
        complete.completeExceptionally(new IOException(reason));
        notes.accept(new Note.Trouble(reason));
    }
}
