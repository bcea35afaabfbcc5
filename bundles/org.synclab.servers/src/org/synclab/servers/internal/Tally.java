package org.synclab.servers.internal;

import java.time.Duration;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.synclab.servers.Measurement.Replies;

/** What all the clients of one measurement have seen. */
final class Tally {
    private static final int MAX_PROBLEMS = 5;
    private static final double NANOS_PER_MILLI = 1e6;
    private static final double NANOS_PER_SECOND = 1e9;

    private final long start = System.nanoTime();
    private final long[] latencies;
    private final Set<String> problems = new LinkedHashSet<>();
    private long lastReply = start;
    private int right;
    private int wrong;

    Tally(int requests) {
        latencies = new long[requests];
    }

    synchronized void right(Duration latency) {
        lastReply = System.nanoTime();
        latencies[right++] = latency.toNanos();
    }

    synchronized void wrong(String problem) {
        lastReply = System.nanoTime();
        wrong++;
        problem(problem);
    }

    synchronized void problem(String problem) {
        if (problems.size() < MAX_PROBLEMS) {
            problems.add(problem);
        }
    }

    /** The time since any client last had a reply. */
    synchronized Duration silence() {
        return Duration.ofNanos(System.nanoTime() - lastReply);
    }

    synchronized Replies replies() {
        int missing = latencies.length - right - wrong;
        if (right == 0) {
            return new Replies(0, wrong, missing, Double.NaN, Double.NaN, 0, List.copyOf(problems));
        }
        long[] sorted = Arrays.stream(latencies, 0, right).sorted().toArray();
        double meanMs = Arrays.stream(sorted).average().orElseThrow() / NANOS_PER_MILLI;
        double p99Ms = sorted[Math.ceilDiv(right * 99, 100) - 1] / NANOS_PER_MILLI;
        double perSecond = right * NANOS_PER_SECOND / Math.max(1, lastReply - start);
        return new Replies(right, wrong, missing, meanMs, p99Ms, perSecond, List.copyOf(problems));
    }
}
