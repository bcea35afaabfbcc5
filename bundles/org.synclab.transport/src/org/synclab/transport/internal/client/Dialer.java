package org.synclab.transport.internal.client;

import java.io.IOException;
import java.net.ProtocolException;
import java.net.Proxy;
import java.net.Socket;
import java.net.SocketTimeoutException;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.transport.Endpoint;
import org.synclab.transport.RefusedException;
import org.synclab.transport.Security;
import org.synclab.transport.internal.Handshake;
import org.synclab.transport.internal.wire.Call;
import org.synclab.transport.internal.wire.Reply;
import org.synclab.transport.internal.wire.SpaceProtocol;

/** Makes the connections of one session. Used by one thread at a time. */
final class Dialer {
    private static final long LONGEST_PAUSE_MILLIS = 250;

    private final Endpoint endpoint;
    private final Security security;
    private final Duration patience;
    private @Nullable UUID session;
    private volatile List<String> spaces = List.of();

    Dialer(Endpoint endpoint, Security security, Duration patience) {
        this.endpoint = endpoint;
        this.security = security;
        this.patience = patience;
    }

    List<String> spaces() {
        return spaces;
    }

    /** Tries once. If the server has forgotten the session, runs {@code forgotten} and starts another. */
    Link dial(Runnable forgotten) throws IOException {
        // A socket that has ever had a time-out needs three system calls for each read, so a timer closes it instead.
        Socket socket = new Socket(Proxy.NO_PROXY);
        CompletableFuture<Link> inTime = new CompletableFuture<Link>()
                .orTimeout(
                        Math.min(TimeUnit.MILLISECONDS.convert(patience), Handshake.TIMEOUT_MILLIS),
                        TimeUnit.MILLISECONDS);
        inTime.whenComplete((link, failure) -> {
            if (failure != null) {
                Link.close(socket);
            }
        });
        try {
            Link link = Link.open(socket, endpoint, security);
            enterSession(link, forgotten);
            if (!inTime.complete(link)) {
                throw new SocketTimeoutException();
            }
            return link;
        } catch (IOException e) {
            boolean late = !inTime.completeExceptionally(e);
            throw Handshake.failure(endpoint, late ? new SocketTimeoutException(Handshake.SILENT) : e);
        }
    }

    private void enterSession(Link link, Runnable forgotten) throws IOException {
        UUID old = session;
        if (old != null && !greet(link, old, true)) {
            session = null;
            forgotten.run();
        }
        if (session == null) {
            UUID fresh = UUID.randomUUID();
            greet(link, fresh, false);
            session = fresh;
        }
    }

    /** Tries until the patience is used up, the server refuses, or the connection is no longer wanted. */
    Link redial(Runnable forgotten, BooleanSupplier wanted) throws IOException {
        long start = System.nanoTime();
        for (long pause = 1; ; pause = Math.min(2 * pause, LONGEST_PAUSE_MILLIS)) {
            try {
                return dial(forgotten);
            } catch (IOException e) {
                if (e instanceof RefusedException
                        || Duration.ofNanos(System.nanoTime() - start).compareTo(patience) > 0
                        || !wanted.getAsBoolean()) {
                    throw e;
                }
            }
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(pause));
        }
    }

    private boolean greet(Link link, UUID id, boolean resume) throws IOException {
        link.write(List.of(Link.frame(SpaceProtocol.NO_CALL, new Call.Hello(id, resume))));
        if (!(link.read().message() instanceof Reply.Welcome welcome)) {
            throw new ProtocolException("the server did not answer the hello");
        }
        spaces = List.copyOf(welcome.spaces());
        return welcome.known();
    }
}
