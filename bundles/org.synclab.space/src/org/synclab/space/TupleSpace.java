package org.synclab.space;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Future;
import org.synclab.space.internal.Evaluation;

/**
 * A bag of tuples that threads share, in this process or on a server. Each operation takes effect at one instant
 * between its call and its return.
 *
 * <p>A call that throws {@link InterruptedException} or times out has had no effect. If an interrupt comes too late
 * to prevent the effect, the call returns normally with the thread's interrupt status set. Once the space is closed,
 * waiting and later calls throw {@link SpaceClosedException}.
 *
 * <p>Programs may implement this and {@link Lease}: methods that later releases add will have defaults.
 */
public interface TupleSpace extends AutoCloseable {
    /** Adds a tuple. In a bounded space that is full, waits until there is room or a waiter to take it. */
    void out(Tuple tuple) throws InterruptedException;

    /** Adds a tuple that vanishes unless it is taken within its lifetime. */
    void out(Tuple tuple, Duration lifetime) throws InterruptedException;

    /** Waits for a match and removes it. */
    Tuple in(Template template) throws InterruptedException;

    /** Waits for a match and removes it; empty if none came in time. */
    Optional<Tuple> in(Template template, Duration timeout) throws InterruptedException;

    /** Waits for a match and leaves it in the space. */
    Tuple read(Template template) throws InterruptedException;

    /** Waits for a match and leaves it in the space; empty if none came in time. */
    Optional<Tuple> read(Template template, Duration timeout) throws InterruptedException;

    /** Removes a match if there is one now. */
    Optional<Tuple> inp(Template template);

    /** Returns a match if there is one now. */
    Optional<Tuple> readp(Template template);

    /** Removes all matches at once, and returns them oldest first. */
    List<Tuple> inAll(Template template);

    /** Returns all matches, oldest first. */
    List<Tuple> readAll(Template template);

    /** Waits for a match and takes it on lease: it comes back unless it is confirmed within the term. */
    Lease lease(Template template, Duration term) throws InterruptedException;

    /** As {@link #lease(Template, Duration)}; empty if no match came in time. */
    Optional<Lease> lease(Template template, Duration term, Duration timeout) throws InterruptedException;

    /**
     * Returns at once, computes each field that is a {@link java.util.concurrent.Callable} on a virtual thread of its
     * own in this process, and then adds the tuple. If a field fails or the result is cancelled, the other fields are
     * interrupted and nothing is added.
     *
     * @return the tuple, once it has been added
     */
    default Future<Tuple> eval(Object... fields) {
        return Evaluation.start(this, fields);
    }

    /** What the space holds and who waits, at one instant: the counts, and the {@code limit} oldest of each. */
    Snapshot snapshot(int limit);

    /** The same space, with this name on every operation, for listeners and snapshots to see. It costs no set-up. */
    TupleSpace as(String caller);

    /** Closes the space, or for a remote space the connection to it, and releases the calls that wait. */
    @Override
    void close();
}
