package org.synclab.transport.internal.client;

import java.io.IOException;
import java.net.ProtocolException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.BooleanSupplier;
import java.util.function.LongFunction;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.transport.Endpoint;
import org.synclab.transport.Security;
import org.synclab.transport.internal.wire.Call;
import org.synclab.transport.internal.wire.Envelope;
import org.synclab.transport.internal.wire.Reply;
import org.synclab.transport.internal.wire.Wire;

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
    private final Semaphore window = new Semaphore(Wire.WINDOW);
    private final ReentrantLock lock = new ReentrantLock();
    private final Condition work = lock.newCondition();
    private final Map<Long, Exchange> open = new LinkedHashMap<>();
    private final List<Exchange> unsent = new ArrayList<>();
    private @Nullable Link link;
    private long lastId;
    private long lastChange;
    private long lastHeard = System.nanoTime();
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
        return send(number -> call, false);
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

    /** Withdraws a find or gives back its claim. Waits only briefly, since the server does the same by itself. */
    void cancel(long find) {
        locked(() -> open.remove(find));
        Exchange cancel = enqueue(number -> new Call.Cancel(find), false);
        flush();
        locked(this::wakeReader);
        awaitBriefly(cancel);
    }

    private Exchange send(LongFunction<Call> call, boolean isChange) {
        Exchange exchange = enqueue(call, isChange);
        flush();
        // An interrupt would close the socket under a virtual thread.
        boolean mayRead = exchange.isPrompt() && !Thread.currentThread().isVirtual();
        Link own = locked(() -> mayRead && !reading && link != null ? startReading() : wakeReader());
        if (own != null) {
            read(own, exchange.result::isDone);
        }
        return exchange;
    }

    private Exchange enqueue(LongFunction<Call> call, boolean isChange) {
        return locked(() -> {
            Exchange exchange = new Exchange(++lastId, call.apply(lastChange + 1));
            if (closing) {
                exchange.fail(CLOSED, true);
            } else {
                lastChange += isChange ? 1 : 0;
                admit(exchange);
            }
            return exchange;
        });
    }

    private void admit(Exchange exchange) {
        open.put(exchange.id, exchange);
        unsent.add(exchange);
        if (!watching && exchange.hasDeadline()) {
            watch();
        }
    }

    /** Writes what is unsent, unless another thread is at it, which will then write this too. */
    private void flush() {
        lock.lock();
        try {
            for (Link own = link; !writing && own != null && !unsent.isEmpty(); own = link) {
                List<byte[]> frames = new ArrayList<>(unsent.size());
                for (Exchange exchange : unsent) {
                    exchange.sent = true;
                    frames.add(exchange.frame());
                }
                unsent.clear();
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
        } finally {
            lock.unlock();
        }
    }

    private @Nullable Link startReading() {
        reading = true;
        return link;
    }

    private @Nullable Link wakeReader() {
        if (!reading && !open.isEmpty()) {
            work.signal();
        }
        return null;
    }

    /** Reads and delivers replies until there have been enough, which is judged under the lock. */
    private void read(Link own, BooleanSupplier enough) {
        try {
            while (!locked(enough::getAsBoolean)) {
                Envelope<Reply> reply = own.read();
                locked(() -> deliver(own, reply));
            }
        } catch (IOException e) {
            if (e instanceof ProtocolException) {
                locked(() -> fail(exchange -> true, "the server is not understood: " + e.getMessage()));
            }
            drop(own);
        } finally {
            locked(() -> {
                reading = false;
                return wakeReader();
            });
        }
    }

    private boolean deliver(Link from, Envelope<Reply> reply) {
        lastHeard = System.nanoTime();
        Exchange exchange = open.get(reply.id());
        if (reply.id() == 0 && reply.message() instanceof Reply.Refused refusal) {
            return fail(any -> true, refusal.reason());
        }
        return from == link
                && exchange != null
                && exchange.receive(reply.message())
                && open.remove(reply.id(), exchange);
    }

    private void drop(Link broken) {
        broken.close();
        locked(() -> {
            if (link == broken) {
                link = null;
            }
            return wakeReader();
        });
    }

    private boolean fail(Predicate<Exchange> which, String reason) {
        List<Exchange> failed = open.values().stream().filter(which).toList();
        for (Exchange exchange : failed) {
            open.remove(exchange.id);
            exchange.fail(reason, closing);
        }
        unsent.removeIf(exchange -> exchange.result.isDone());
        return !failed.isEmpty();
    }

    /** The background thread. It sleeps unless calls are open and nobody reads. */
    private void attend() {
        while (true) {
            Link own;
            lock.lock();
            try {
                while (!closed && (reading || open.isEmpty())) {
                    work.awaitUninterruptibly();
                }
                if (closed) {
                    return;
                }
                own = link == null ? null : startReading();
            } finally {
                lock.unlock();
            }
            if (own == null) {
                reconnect();
            } else {
                read(own, open::isEmpty);
            }
        }
    }

    private void reconnect() {
        Runnable forgotten = () -> locked(
                () -> fail(exchange -> exchange.isChange() && exchange.sent, "the server has forgotten this client"));
        try {
            Link fresh = dialer.redial(forgotten, () -> locked(() -> !open.isEmpty()));
            if (locked(() -> install(fresh))) {
                // On another thread, because the server reads on only as long as its replies are read.
                Thread.ofVirtual().start(this::flush);
            } else {
                fresh.close();
            }
        } catch (IOException e) {
            locked(() -> fail(exchange -> true, String.valueOf(e.getMessage())));
        }
    }

    private boolean install(Link fresh) {
        link = closed ? null : fresh;
        lastHeard = System.nanoTime();
        unsent.clear();
        unsent.addAll(open.values());
        unsent.forEach(Exchange::restart);
        return !closed;
    }

    /** Drops a link that has gone silent while replies are due. Calls that wait without end start no timer. */
    private void watch() {
        watching = true;
        CompletableFuture.delayedExecutor(patienceMillis / 2 + 1, TimeUnit.MILLISECONDS, Runnable::run)
                .execute(() -> locked(this::inspect));
    }

    private boolean inspect() {
        Link current = link;
        if (current != null
                && TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - lastHeard) > patienceMillis
                && open.values().stream().anyMatch(exchange -> exchange.overdue() > patienceMillis)) {
            drop(current);
        }
        watching = false;
        if (open.values().stream().anyMatch(Exchange::hasDeadline)) {
            watch();
        }
        return watching;
    }

    /** Releases the calls that wait, lets the changes under way finish, and ends the session. */
    public void close() {
        List<Exchange> changes = locked(() -> {
            closing = true;
            fail(exchange -> !exchange.isChange(), CLOSED);
            return List.copyOf(open.values());
        });
        if (!changes.isEmpty()) {
            awaitBriefly(changes.getLast());
        }
        Exchange goodbye = locked(() -> new Exchange(++lastId, new Call.Goodbye()));
        if (locked(
                () -> link != null && open.isEmpty() && open.put(goodbye.id, goodbye) == null && unsent.add(goodbye))) {
            flush();
            locked(this::wakeReader);
            awaitBriefly(goodbye);
        }
        Link last = locked(() -> {
            closed = true;
            fail(exchange -> true, CLOSED);
            work.signal();
            return link;
        });
        if (last != null) {
            drop(last);
        }
    }

    private static void awaitBriefly(Exchange exchange) {
        exchange.result
                .copy()
                .completeOnTimeout(new Reply.Done(false), FAREWELL_MILLIS, TimeUnit.MILLISECONDS)
                .join();
    }

    private <T> T locked(Supplier<T> action) {
        lock.lock();
        try {
            return action.get();
        } finally {
            lock.unlock();
        }
    }
}
