package org.synclab.servers.internal.models;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.concurrent.TimeUnit;
import org.synclab.servers.Work;
import org.synclab.servers.internal.CallingThread;
import org.synclab.servers.internal.Inbox;
import org.synclab.servers.internal.Request;
import org.synclab.servers.internal.Server;
import org.synclab.servers.internal.Staff;

/**
 * Many requests on one thread, which must therefore never block on one of them. It keeps each job's progress itself: a
 * wait becomes a timer, and a computation is cut into slices that take turns.
 */
public final class MultiplexServer implements Server {
    private static final long SLICE_NANOS = TimeUnit.MILLISECONDS.toNanos(2);

    private record Timer(Request request, long dueNanos) {}

    private record Computation(Request request, long nanosLeft) {}

    private final CallingThread thread;
    private final Queue<Timer> timers = new PriorityQueue<>(Comparator.comparingLong(Timer::dueNanos));
    private final Queue<Computation> computations = new ArrayDeque<>();

    /** Needs no workers. */
    public MultiplexServer(Staff staff) {
        thread = staff.thisThread();
    }

    @Override
    public void serve(Inbox inbox) throws IOException, InterruptedException {
        while (true) {
            Optional<Request> request = inbox.poll(idleMillis());
            if (request.isPresent()) {
                admit(request.get());
            } else if (!computations.isEmpty()) {
                computeSlice(computations.remove());
            }
            while (!timers.isEmpty() && timers.element().dueNanos() <= System.nanoTime()) {
                timers.remove().request().finish();
            }
        }
    }

    private void admit(Request request) {
        request.begin(thread);
        long nanos = TimeUnit.MILLISECONDS.toNanos(request.millis());
        if (thread.work() == Work.SLEEP) {
            timers.add(new Timer(request, System.nanoTime() + nanos));
        } else {
            computations.add(new Computation(request, nanos));
        }
    }

    private void computeSlice(Computation job) throws InterruptedException {
        long left = job.nanosLeft() - thread.compute(Math.min(SLICE_NANOS, job.nanosLeft()));
        if (left > 0) {
            computations.add(new Computation(job.request(), left));
        } else {
            job.request().finish();
        }
    }

    /** How long the thread has nothing to do but wait for a new request. */
    private long idleMillis() {
        if (!computations.isEmpty()) {
            return 0;
        }
        return timers.isEmpty()
                ? Integer.MAX_VALUE
                : Math.ceilDiv(timers.element().dueNanos() - System.nanoTime(), TimeUnit.MILLISECONDS.toNanos(1));
    }
}
