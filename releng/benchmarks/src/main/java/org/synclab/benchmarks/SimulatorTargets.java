package org.synclab.benchmarks;

import java.lang.ref.Reference;
import java.util.Comparator;
import java.util.Locale;
import java.util.PriorityQueue;
import java.util.SplittableRandom;
import java.util.function.LongSupplier;
import java.util.stream.DoubleStream;
import org.synclab.lab.Catalog;
import org.synclab.lab.Experiment;
import org.synclab.lab.Lab;
import org.synclab.trace.Trace;

/** The simulator's speed and memory with the trace on, each beside its target. */
public final class SimulatorTargets {
    private static final Lab LAB = new Lab(Catalog.fromClassPath());
    private static final int SITES = 16;
    private static final int ROUNDS = 7;
    private static final int QUEUE_EVENTS = 5_000_000;

    private SimulatorTargets() {}

    private record Due(long time, long order) {}

    /** Prints the figures. */
    public static void main(String[] args) {
        Experiment small = scenario("ricart-agrawala", SITES, 500);
        Experiment large = scenario("ricart-agrawala", SITES, 5000);
        double queue = nanosEach(SimulatorTargets::bareQueue);
        double perLargeEvent = nanosEach(() -> large.run().trace().events().size());
        double perSmallEvent = nanosEach(() -> small.run().trace().events().size());
        print(
                "events a second: %.1f million; a bare queue's: %.1f million; ratio %.2f (target: at least 0.2)",
                1e3 / perLargeEvent, 1e3 / queue, queue / perLargeEvent);
        print("ten times the events take %.1f times as long (target: at most 12)", 10 * perLargeEvent / perSmallEvent);
        print(
                "bytes an event: %.1f for ricart-agrawala, %.1f for naimi-trehel (target: at most 64)",
                bytesEach(large), bytesEach(scenario("naimi-trehel", SITES, 10_000)));
        runOnce("ricart-agrawala", 1000);
        runOnce("naimi-trehel", 100_000);
    }

    private static Experiment scenario(String algorithm, int sites, int requests) {
        return LAB.load("algorithm \"" + algorithm + "\" { sites = " + sites + " requests = " + requests
                + " } run { steps = 100000000 }");
    }

    /** As many events are pending as the simulation has sites, and each makes the next. */
    private static long bareQueue() {
        PriorityQueue<Due> queue =
                new PriorityQueue<>(Comparator.comparingLong(Due::time).thenComparingLong(Due::order));
        SplittableRandom random = new SplittableRandom(1);
        for (int event = 0; event < QUEUE_EVENTS; event++) {
            long now = event < SITES ? 0 : queue.remove().time();
            queue.add(new Due(now + random.nextInt(1, 11), event));
        }
        return QUEUE_EVENTS - SITES + queue.size();
    }

    /** The median over some rounds, of work that returns how many events it handled. */
    private static double nanosEach(LongSupplier work) {
        return DoubleStream.generate(() -> {
                    System.gc();
                    long start = System.nanoTime();
                    long events = work.getAsLong();
                    return (System.nanoTime() - start) / (double) events;
                })
                .limit(ROUNDS)
                .sorted()
                .toArray()[ROUNDS / 2];
    }

    private static double bytesEach(Experiment experiment) {
        long before = usedBytes();
        Trace trace = experiment.run().trace();
        double bytes = (usedBytes() - before) / (double) trace.events().size();
        Reference.reachabilityFence(trace);
        return bytes;
    }

    private static long usedBytes() {
        System.gc();
        return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
    }

    private static void runOnce(String algorithm, int sites) {
        long start = System.nanoTime();
        Trace trace = scenario(algorithm, sites, 1).run().trace();
        print(
                "%s with %,d sites: %s after %,d events in %.1f s",
                algorithm,
                sites,
                trace.ending().outcome().word(),
                trace.events().size(),
                (System.nanoTime() - start) / 1e9);
    }

    private static void print(String format, Object... figures) {
        System.out.println(String.format(Locale.ROOT, format, figures));
    }
}
