package org.synclab.transport.internal.client;

import java.io.IOException;
import java.net.ProtocolException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.BooleanSupplier;
import java.util.function.LongFunction;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.space.SpaceClosedException;
import org.synclab.transport.Endpoint;
import org.synclab.transport.Security;
import org.synclab.transport.internal.wire.Call;
import org.synclab.transport.internal.wire.Envelope;
import org.synclab.transport.internal.wire.Reply;
import org.synclab.transport.internal.wire.SpaceProtocol;

/**
 * A session with a server, over one link after another. Calls that a broken link leaves unanswered go out again on
 * the next, in their old order.
 *
 * <p>One thread at a time writes, for all callers, and one reads. A caller that expects a prompt reply reads for
 * itself if nobody else does; otherwise a background thread reads. That thread also reconnects.
 */
public final class Connection {
    private static final String CLOSED = "the connection to the server is closed";
    private static final long FAREWELL_MILLIS = 2000;

    private final Dialer dialer;
    private final long patienceMillis;
    private final Semaphore window = new Semaphore(SpaceProtocol.WINDOW);
    private final ReentrantLock lock = new ReentrantLock();
    private final Condition work = lock.newCondition();
    private final Backlog backlog = new Backlog();
    private @Nullable Link link;
    private boolean reading;
    private boolean writing;
    private boolean watching;
    private boolean closing;
    private boolean closed;

    /** Connects, trying once. */
    public Connection(Endpoint endpoint, Security security, Duration patience) throws IOException {
        dialer = new Dialer(endpoint, security, patience);
        patienceMillis = TimeUnit.MILLISECONDS.convert(patience);
        link = dialer.dial(() -> {});
        Thread.ofPlatform().name("space-client " + endpoint).daemon().start(this::attend);
    }

    /** The names of the server's spaces. */
    public List<String> spaces() {
        return dialer.spaces();
    }

    /** Sends a call that is safe to repeat. If it is prompt, the reply may be there on return. */
    Exchange send(Call call) {
        return send(number -> call, true);
    }

    /** Sends a change, which is made from its number, and waits for the reply in spite of interrupts. */
    Reply change(LongFunction<Call> change) {
        window.acquireUninterruptibly();
        try {
            return send(change, true).result.join();
        } finally {
            window.release();
        }
    }

    /** Withdraws a find or gives back its claim. Waits only briefly: the call goes on trying to get through. */
    void cancel(long find) {
        locked(() -> backlog.giveUp(find));
        try {
            awaitBriefly(send(number -> new Call.Cancel(find), false));
        } catch (SpaceClosedException e) {
            // Closing has given everything back.
        }
    }

    private Exchange send(LongFunction<Call> call, boolean mayRead) {
        Exchange exchange;
        Link own;
        lock.lock();
        try {
            if (closing) {
                throw new SpaceClosedException(CLOSED);
            }
            exchange = backlog.add(call);
            if (!watching && exchange.hasDeadline()) {
                watch();
            }
            flush();
            // An interrupt would close the socket under a virtual thread.
            boolean reads = mayRead
                    && !reading
                    && exchange.isPrompt()
                    && !Thread.currentThread().isVirtual();
            own = reads ? link : null;
            reading |= own != null;
            wakeReader();
        } finally {
            lock.unlock();
        }
        if (own != null) {
            read(own, exchange.result::isDone);
        }
        return exchange;
    }

    /** Writes what is unsent, unless another thread is at it and so will. Lets go of the lock for each write. */
    private void flush() {
        for (Link own = link; !writing && own != null && backlog.hasUnsent(); own = link) {
            List<byte[]> frames = backlog.takeUnsent();
            writing = true;
            lock.unlock();
            try {
                own.write(frames);
            } catch (IOException e) {
                drop(own);
            } finally {
                lock.lock();
                writing = false;
            }
        }
    }

    private void wakeReader() {
        if (!reading && !backlog.isEmpty()) {
            work.signal();
        }
    }

    /** Reads and delivers replies until there have been enough, and then gives up the turn to read. */
    private void read(Link own, BooleanSupplier enough) {
        lock.lock();
        try {
            while (own == link && !enough.getAsBoolean()) {
                Envelope<Reply> reply;
                lock.unlock();
                try {
                    reply = own.read();
                } finally {
                    lock.lock();
                }
                backlog.receive(reply);
            }
        } catch (IOException e) {
            if (e instanceof ProtocolException) {
                fail(any -> true, "the server is not understood: " + e.getMessage());
            }
            drop(own);
        } finally {
            reading = false;
            wakeReader();
            lock.unlock();
        }
    }

    private void drop(Link broken) {
        broken.close();
        locked(() -> {
            if (link == broken) {
                link = null;
            }
            wakeReader();
        });
    }

    private void fail(Predicate<Exchange> which, String reason) {
        locked(() -> backlog.fail(which, new Reply.Refused(reason, closing)));
    }

    /** The background thread. It sleeps unless calls are open and nobody reads. */
    private void attend() {
        while (true) {
            Link own;
            lock.lock();
            try {
                while (!closed && (reading || backlog.isEmpty())) {
                    work.awaitUninterruptibly();
                }
                if (closed) {
                    return;
                }
                own = link;
                reading = own != null;
            } finally {
                lock.unlock();
            }
            if (own == null) {
                reconnect();
            } else {
                read(own, backlog::isEmpty);
            }
        }
    }

    private void reconnect() {
        Runnable forgotten = () -> fail(Exchange::isInDoubt, "the server has forgotten this client");
        try {
            Link fresh = dialer.redial(forgotten, () -> !inspect(backlog::isEmpty));
            locked(() -> {
                if (closed) {
                    fresh.close();
                } else {
                    link = fresh;
                    backlog.restart();
                }
            });
            // On another thread, because the server reads on only as long as its replies are read.
            Thread.ofVirtual().start(() -> locked(this::flush));
        } catch (IOException e) {
            fail(any -> true, String.valueOf(e.getMessage()));
        }
    }

    /** Drops a link that has gone silent while replies are due. Calls that wait without end start no timer. */
    private void watch() {
        watching = true;
        Executor later =
                CompletableFuture.delayedExecutor(patienceMillis / 2 + 1, TimeUnit.MILLISECONDS, Runnable::run);
        later.execute(() -> locked(() -> {
            Link own = link;
            if (own != null
                    && own.silentMillis() > patienceMillis
                    && backlog.any(call -> call.overdue() > patienceMillis)) {
                drop(own);
            }
            watching = false;
            if (backlog.any(Exchange::hasDeadline)) {
                watch();
            }
        }));
    }

    /** Releases the calls that wait, lets the changes under way finish, and ends the session. */
    public void close() {
        locked(() -> closing = true);
        fail(exchange -> !exchange.isChange(), CLOSED);
        inspect(backlog::newest).ifPresent(Connection::awaitBriefly);
        locked(() -> {
            if (link != null && backlog.isEmpty()) {
                backlog.add(number -> new Call.Goodbye());
                flush();
                wakeReader();
            }
        });
        inspect(backlog::newest).ifPresent(Connection::awaitBriefly);
        locked(() -> {
            closed = true;
            fail(any -> true, CLOSED);
            Optional.ofNullable(link).ifPresent(this::drop);
            work.signal();
        });
    }

    private static void awaitBriefly(Exchange exchange) {
        exchange.result
                .copy()
                .completeOnTimeout(new Reply.Done(false), FAREWELL_MILLIS, TimeUnit.MILLISECONDS)
                .join();
    }

    private void locked(Runnable action) {
        inspect(() -> {
            action.run();
            return this;
        });
    }

    private <T> T inspect(Supplier<T> look) {
        lock.lock();
        try {
            return look.get();
        } finally {
            lock.unlock();
        }
    }
}
