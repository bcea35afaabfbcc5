package org.synclab.servers;

import java.util.List;
import java.util.Optional;

/**
 * What to measure: each server under each number of clients.
 *
 * @param models the built-in servers to start
 * @param against a server that is running already, measured after the models
 * @param clients the numbers of simultaneous clients
 * @param loops how many requests each client sends, one after the other on one connection
 * @param delayMs the N in {@code sleep N}
 * @param work how the built-in servers spend that time
 * @param pool how many workers a pool has
 */
public record Experiment(
        List<ServerModel> models,
        Optional<ServerAddress> against,
        List<Integer> clients,
        int loops,
        int delayMs,
        Work work,
        int pool) {

    /** The longest job that a built-in server accepts. */
    public static final int MAX_DELAY_MS = 60_000;

    /** The most clients at once. */
    public static final int MAX_CLIENTS = 400;

    /** The most requests per client. */
    public static final int MAX_LOOPS = 10_000;

    /** The most workers in a pool, and the most clients for the model that starts a process for each. */
    public static final int MAX_WORKERS = 64;

    /** All six models, with a load that shows their differences in about half a minute. */
    public static final Experiment DEFAULT =
            new Experiment(List.of(ServerModel.values()), Optional.empty(), List.of(1, 4, 16), 10, 50, Work.SLEEP, 4);

    /**
     * Drops repeated models and sorts the numbers of clients.
     *
     * @throws IllegalArgumentException with a message for the user, if a value is out of range
     */
    public Experiment {
        models = models.stream().distinct().toList();
        clients = clients.stream().distinct().sorted().toList();
        if (models.isEmpty() && against.isEmpty()) {
            throw new IllegalArgumentException("choose a server model, or a server of your own");
        }
        if (clients.isEmpty()) {
            throw new IllegalArgumentException("give at least one number of clients");
        }
        for (int count : clients) {
            requireWithin("clients", count, 1, MAX_CLIENTS);
            if (models.contains(ServerModel.PROCESS)) {
                requireWithin("with a process per connection, clients", count, 1, MAX_WORKERS);
            }
        }
        requireWithin("loops", loops, 1, MAX_LOOPS);
        requireWithin("delay", delayMs, 0, MAX_DELAY_MS);
        requireWithin("pool", pool, 1, MAX_WORKERS);
    }

    /** How many measurements the experiment yields. */
    public int size() {
        return (models.size() + (against.isPresent() ? 1 : 0)) * clients.size();
    }

    private static void requireWithin(String name, int value, int least, int most) {
        if (value < least || value > most) {
            throw new IllegalArgumentException(name + " must be from " + least + " to " + most + ", not " + value);
        }
    }
}
