package org.synclab.engine.internal.check;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.synclab.engine.check.Query;

/** Has slices expanded by several threads, and gives them back in order. The calling thread helps instead of waiting. */
final class Pipeline implements AutoCloseable {
    private static final int SLICES_PER_THREAD = 8;

    private final Query query;
    private final Cutoff limits;
    private final ThreadLocal<Walker> walkers;
    private final ExecutorService helpers;
    private final Deque<Job> jobs = new ArrayDeque<>();
    private final Deque<Slice> spare = new ArrayDeque<>();

    /** Whoever claims it first expands its slice. */
    private record Job(Slice slice, AtomicBoolean claimed, CompletableFuture<Optional<Throwable>> done) {}

    Pipeline(Query query, Cutoff limits, Supplier<Walker> newWalker) {
        this.query = query;
        this.limits = limits;
        walkers = ThreadLocal.withInitial(newWalker);
        helpers = Executors.newFixedThreadPool(
                Math.max(1, query.threads() - 1),
                Thread.ofPlatform().daemon().name("check-", 1).factory());
    }

    boolean isEmpty() {
        return jobs.isEmpty();
    }

    boolean hasRoom() {
        return jobs.size() < SLICES_PER_THREAD * query.threads();
    }

    /** Adds a slice that the loader fills, at the end or else before all others. */
    void add(Consumer<Slice> loader, boolean atEnd) {
        Job job = new Job(spare.isEmpty() ? new Slice() : spare.pop(), new AtomicBoolean(), new CompletableFuture<>());
        loader.accept(job.slice);
        if (!atEnd || jobs.isEmpty()) {
            // It is needed next, so handing it to another thread would only cost time.
            jobs.addFirst(job);
            return;
        }
        jobs.addLast(job);
        if (query.threads() > 1) {
            helpers.execute(() -> work(job));
        }
    }

    /** The oldest slice, expanded. What its expansion threw is thrown here. */
    Slice next() {
        Job oldest = jobs.element();
        for (Iterator<Job> others = jobs.iterator(); others.hasNext() && !oldest.done.isDone(); ) {
            work(others.next());
        }
        jobs.remove();
        oldest.done.join().ifPresent(failure -> {
            if (failure instanceof Error error) {
                throw error;
            }
            throw (RuntimeException) failure;
        });
        return oldest.slice;
    }

    void recycle(Slice slice) {
        spare.push(slice);
    }

    @Override
    public void close() {
        jobs.forEach(job -> job.claimed.set(true));
        helpers.close();
        walkers.remove();
    }

    private void work(Job job) {
        if (job.claimed.compareAndSet(false, true)) {
            try {
                job.slice.expand(walkers.get(), query, limits);
                job.done.complete(Optional.empty());
            } catch (RuntimeException | Error failure) {
                job.done.complete(Optional.of(failure));
            }
        }
    }
}
