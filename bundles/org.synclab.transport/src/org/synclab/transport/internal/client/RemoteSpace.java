package org.synclab.transport.internal.client;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import org.synclab.space.Lease;
import org.synclab.space.Operation;
import org.synclab.space.Snapshot;
import org.synclab.space.SpaceClosedException;
import org.synclab.space.SpaceException;
import org.synclab.space.Template;
import org.synclab.space.Tuple;
import org.synclab.space.TupleSpace;
import org.synclab.transport.internal.wire.Call;
import org.synclab.transport.internal.wire.Reply;
import org.synclab.transport.internal.wire.SpaceProtocol;

/**
 * A space on a server. A take has two steps: a find claims the tuple, and a confirmation makes that final. Until the
 * second, whatever goes wrong puts the tuple back.
 *
 * @param connection the session
 * @param name the name of the space
 * @param caller the name on its operations
 */
public record RemoteSpace(Connection connection, String name, String caller) implements TupleSpace {
    private static final Duration FOREVER = Duration.ofMillis(SpaceProtocol.FOREVER);

    @Override
    public void out(Tuple tuple) {
        out(tuple, FOREVER);
    }

    @Override
    public void out(Tuple tuple, Duration lifetime) {
        succeeded(connection.change(number -> new Call.Put(number, name, caller, tuple, millis(lifetime))));
    }

    @Override
    public Tuple in(Template template) throws InterruptedException {
        return in(template, FOREVER).orElseThrow();
    }

    @Override
    public Optional<Tuple> in(Template template, Duration timeout) throws InterruptedException {
        return await(Operation.IN, template, timeout, Claim::confirm).map(Claim::tuple);
    }

    @Override
    public Tuple read(Template template) throws InterruptedException {
        return read(template, FOREVER).orElseThrow();
    }

    @Override
    public Optional<Tuple> read(Template template, Duration timeout) throws InterruptedException {
        return await(Operation.READ, template, timeout, copy -> true).map(Claim::tuple);
    }

    @Override
    public Optional<Tuple> inp(Template template) {
        return now(Operation.INP, template).stream().findFirst();
    }

    @Override
    public Optional<Tuple> readp(Template template) {
        List<Tuple> found = now(Operation.READP, template);
        return found.isEmpty() ? Optional.empty() : Optional.of(found.getFirst());
    }

    @Override
    public List<Tuple> inAll(Template template) {
        return List.copyOf(now(Operation.IN_ALL, template));
    }

    @Override
    public List<Tuple> readAll(Template template) {
        return List.copyOf(now(Operation.READ_ALL, template));
    }

    @Override
    public Lease lease(Template template, Duration term) throws InterruptedException {
        return lease(template, term, FOREVER).orElseThrow();
    }

    @Override
    public Optional<Lease> lease(Template template, Duration term, Duration timeout) throws InterruptedException {
        return await(Operation.IN, template, timeout, claim -> claim.renew(term))
                .map(Lease.class::cast);
    }

    @Override
    public Snapshot snapshot(int limit) {
        return expect(
                        Reply.Picture.class,
                        connection.send(new Call.Look(name, limit)).result.join())
                .snapshot();
    }

    @Override
    public TupleSpace as(String other) {
        return new RemoteSpace(connection, name, other);
    }

    @Override
    public void close() {
        connection.close();
    }

    private List<Tuple> now(Operation operation, Template template) {
        while (true) {
            Exchange find = find(operation, template, 0);
            Claim claim = claim(find, find.result.join());
            if (claim.tuples.isEmpty() || !operation.takes() || claim.confirm()) {
                return claim.tuples;
            }
        }
    }

    /** Waits for a match and secures it. A claim that lapsed with its connection is simply made again. */
    private Optional<Claim> await(Operation operation, Template template, Duration timeout, Predicate<Claim> secure)
            throws InterruptedException {
        long start = System.nanoTime();
        long limit = millis(timeout);
        for (long left = limit; ; ) {
            if (Thread.interrupted()) {
                throw new InterruptedException();
            }
            Exchange find = find(operation, template, left);
            Claim claim = claim(find, reply(find));
            if (claim.tuples.isEmpty()) {
                return Optional.empty();
            } else if (secure.test(claim)) {
                return Optional.of(claim);
            } else if (limit != SpaceProtocol.FOREVER) {
                left = Math.max(0, limit - TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - start));
            }
        }
    }

    private Exchange find(Operation operation, Template template, long timeout) {
        if (template.hasCondition()) {
            throw new IllegalArgumentException("a template with a condition cannot be sent to a server");
        }
        return connection.send(new Call.Find(name, caller, operation, template, timeout));
    }

    private Reply reply(Exchange find) throws InterruptedException {
        try {
            return find.result.get();
        } catch (InterruptedException e) {
            connection.cancel(find.id);
            throw e;
        } catch (ExecutionException e) {
            throw new IllegalStateException("failures are replies too", e);
        }
    }

    private Claim claim(Exchange find, Reply reply) {
        return new Claim(connection, find.id, expect(Reply.Found.class, reply).tuples());
    }

    private static boolean succeeded(Reply reply) {
        return expect(Reply.Done.class, reply).success();
    }

    private static <R extends Reply> R expect(Class<R> kind, Reply reply) {
        if (reply instanceof Reply.Refused(String reason, boolean closed)) {
            throw closed ? new SpaceClosedException(reason) : new SpaceException(reason);
        } else if (!kind.isInstance(reply)) {
            throw new SpaceException("the server gave a reply of the wrong kind");
        }
        return kind.cast(reply);
    }

    /** Rounds up, so that a short time does not become none. */
    private static long millis(Duration duration) {
        long millis = Math.max(0, TimeUnit.MILLISECONDS.convert(duration));
        return millis < SpaceProtocol.FOREVER && duration.compareTo(Duration.ofMillis(millis)) > 0
                ? millis + 1
                : millis;
    }

    /** What a find has returned, and the server holds for this session. */
    private record Claim(Connection connection, long find, List<Tuple> tuples) implements Lease {
        @Override
        public Tuple tuple() {
            return tuples.getFirst();
        }

        @Override
        public boolean confirm() {
            return succeeded(connection.change(number -> new Call.Confirm(number, find)));
        }

        @Override
        public boolean renew(Duration term) {
            return succeeded(
                    connection.send(new Call.Hold(find, millis(term))).result.join());
        }

        @Override
        public void release() {
            connection.cancel(find);
        }
    }
}
