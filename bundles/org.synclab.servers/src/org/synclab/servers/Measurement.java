package org.synclab.servers;

import java.util.List;
import java.util.Optional;

/**
 * How one server did under one number of clients.
 *
 * @param model the model's id, or {@code HOST:PORT} for a server of the user's
 * @param clients how many clients sent requests at once
 * @param replies what the clients saw
 * @param usage what the server saw, known only for built-in servers
 */
public record Measurement(String model, int clients, Replies replies, Optional<Usage> usage) {

    /**
     * The clients' side. Times count right replies only, and latencies are NaN when there was none.
     *
     * @param right requests answered by {@code done}
     * @param wrong requests answered by something else, or long before the work could have been done
     * @param missing requests never answered, with those that a client could then no longer send
     * @param meanMs the mean time from request to reply
     * @param p99Ms the time within which 99 % of the replies came
     * @param perSecond right replies per second, over all clients
     * @param problems a few different descriptions of the wrong and missing replies
     */
    public record Replies(
            int right, int wrong, int missing, double meanMs, double p99Ms, double perSecond, List<String> problems) {

        /** Copies the problems. */
        public Replies {
            problems = List.copyOf(problems);
        }

        /** Whether every request got its {@code done}. */
        public boolean allRight() {
            return wrong == 0 && missing == 0;
        }

        /** In words: {@code all right}, or how many were not and why. */
        public String summary() {
            return allRight() ? "all right" : wrong + " wrong, " + missing + " missing: " + String.join("; ", problems);
        }
    }

    /**
     * The server's side.
     *
     * @param atOnce the most requests that were in service at the same time
     * @param workers how many different threads or processes served a request
     */
    public record Usage(int atOnce, int workers) {}
}
