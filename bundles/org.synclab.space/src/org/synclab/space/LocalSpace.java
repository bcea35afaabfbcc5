package org.synclab.space;

import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.synclab.space.internal.Kernel;

/**
 * The tuple space in this process. It is safe for any number of platform or virtual threads, and indexes itself by
 * the templates that it is asked.
 *
 * <pre>{@code
 * try (LocalSpace space = new LocalSpace()) {
 *     space.out(Tuple.of("job", 1));
 *     long number = space.in(Template.of("job", Formal.INT)).getLong(1);
 * }
 * }</pre>
 */
public final class LocalSpace implements TupleSpace {
    private static final long FOREVER = Kernel.FOREVER;

    private final Kernel kernel;
    private final String caller;

    /** Makes an empty space with {@link SpaceOptions#DEFAULT}. */
    public LocalSpace() {
        this(SpaceOptions.DEFAULT);
    }

    /** Makes an empty space. */
    public LocalSpace(SpaceOptions options) {
        this(new Kernel(options), "");
    }

    private LocalSpace(Kernel kernel, String caller) {
        this.kernel = kernel;
        this.caller = caller;
    }

    /** How this space behaves. */
    public SpaceOptions options() {
        return kernel.options();
    }

    @Override
    public void out(Tuple tuple) throws InterruptedException {
        kernel.put(caller, tuple, FOREVER, FOREVER);
    }

    @Override
    public void out(Tuple tuple, Duration lifetime) throws InterruptedException {
        kernel.put(caller, tuple, nanos(lifetime), FOREVER);
    }

    /** As {@link #out(Tuple)}, but gives up and returns false if a bounded space stays full for the timeout. */
    public boolean offer(Tuple tuple, Duration timeout) throws InterruptedException {
        return kernel.put(caller, tuple, FOREVER, nanos(timeout));
    }

    @Override
    public Tuple in(Template template) throws InterruptedException {
        return Objects.requireNonNull(kernel.await(caller, Operation.IN, template, FOREVER));
    }

    @Override
    public Optional<Tuple> in(Template template, Duration timeout) throws InterruptedException {
        return Optional.ofNullable(kernel.await(caller, Operation.IN, template, nanos(timeout)));
    }

    @Override
    public Tuple read(Template template) throws InterruptedException {
        return Objects.requireNonNull(kernel.await(caller, Operation.READ, template, FOREVER));
    }

    @Override
    public Optional<Tuple> read(Template template, Duration timeout) throws InterruptedException {
        return Optional.ofNullable(kernel.await(caller, Operation.READ, template, nanos(timeout)));
    }

    @Override
    public Optional<Tuple> inp(Template template) {
        return Optional.ofNullable(kernel.poll(caller, Operation.INP, template));
    }

    @Override
    public Optional<Tuple> readp(Template template) {
        return Optional.ofNullable(kernel.poll(caller, Operation.READP, template));
    }

    @Override
    public List<Tuple> inAll(Template template) {
        return tuples(new Request(caller, Operation.IN_ALL, template, false));
    }

    @Override
    public List<Tuple> readAll(Template template) {
        return tuples(new Request(caller, Operation.READ_ALL, template, false));
    }

    private List<Tuple> tuples(Request request) {
        return kernel.matchNow(request).stream().map(Lease::tuple).toList();
    }

    @Override
    public Lease lease(Template template, Duration term) throws InterruptedException {
        return lease(template, term, Duration.ofNanos(FOREVER)).orElseThrow();
    }

    @Override
    public Optional<Lease> lease(Template template, Duration term, Duration timeout) throws InterruptedException {
        Request request = new Request(caller, Operation.IN, template, true);
        return Optional.ofNullable(kernel.awaitLease(request, nanos(term), nanos(timeout)));
    }

    /**
     * Starts any operation without blocking a thread, as a server must. What it takes, it takes on lease for the
     * term; what it reads comes as a lease that has already ended. Cancelling the result withdraws a waiter, and never
     * costs a tuple. The result is completed outside the space's lock, by the thread that supplied the match.
     */
    public CompletableFuture<List<Lease>> submit(Operation operation, Template template, Duration term) {
        return kernel.call(new Request(caller, operation, template, operation.takes()), nanos(term));
    }

    /** How many tuples match. This is no operation: listeners do not hear of it, and may call it. */
    public int count(Template template) {
        return kernel.count(template);
    }

    @Override
    public Snapshot snapshot(int limit) {
        return kernel.snapshot(Math.max(0, limit));
    }

    /**
     * Reports every later step, in the order in which they take effect, before any caller learns of its result. The
     * listener runs under the space's lock, so it must be quick; of this space it may use only {@link #count} and
     * {@link #snapshot}. What it throws goes to the thread's uncaught-exception handler and harms no operation.
     */
    public void addListener(Consumer<SpaceEvent> listener) {
        kernel.addListener(listener);
    }

    /** Ends the reports to a listener. */
    public void removeListener(Consumer<SpaceEvent> listener) {
        kernel.removeListener(listener);
    }

    @Override
    public LocalSpace as(String name) {
        return new LocalSpace(kernel, name);
    }

    /** Releases every waiting call with {@link SpaceClosedException}. {@link #snapshot} still shows the tuples. */
    @Override
    public void close() {
        kernel.close();
    }

    private static long nanos(Duration duration) {
        return Math.max(0, TimeUnit.NANOSECONDS.convert(duration));
    }
}
