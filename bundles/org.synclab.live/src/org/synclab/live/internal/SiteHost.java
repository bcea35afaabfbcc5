package org.synclab.live.internal;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import org.synclab.engine.Dice;
import org.synclab.network.NetworkModel;
import org.synclab.protocol.spi.Payload;

/** The sites that live in this process, each on a virtual thread. */
public final class SiteHost implements AutoCloseable {
    /** A broken link most often means a dead worker, which the conductor can name if it hears of that first. */
    private static final long MILLIS_BEFORE_BLAMING_A_LINK = 1000;

    final NetworkModel model;
    final Wire wire;

    private final Consumer<Note> conductor;
    private final Map<Integer, LiveSite> sites = new HashMap<>();
    private final ExecutorService threads = Executors.newVirtualThreadPerTaskExecutor();

    /** Hosts the sites that pass the test. They take messages and orders at once, but act only once started. */
    public SiteHost(NetworkModel model, long seed, IntPredicate isHere, Consumer<Note> conductor) {
        this.model = model;
        wire = new Wire(model.protocol());
        this.conductor = conductor;
        Dice seeds = new Dice(seed);
        for (int site = 1; site <= model.protocol().sites(); site++) {
            Dice dice = new Dice(seeds.draw(Long.MIN_VALUE, Long.MAX_VALUE));
            if (isHere.test(site)) {
                sites.put(site, new LiveSite(site, this, dice));
            }
        }
    }

    /** Which of that many hosts has the site. */
    public static int hostOf(int site, int hosts) {
        return (site - 1) % hosts;
    }

    /** Starts the sites' threads. */
    public void start(Post post) {
        sites.values()
                .forEach(site -> threads.execute(() -> {
                    try {
                        site.run(post);
                    } catch (InterruptedException over) {
                        Thread.currentThread().interrupt();
                    } catch (RuntimeException | Error failure) {
                        // The run would wait for ever for a site that ended in silence.
                        report(new Note.Trouble(Objects.requireNonNullElse(failure.getMessage(), failure.toString())));
                    }
                }));
    }

    /** Hands a message to one of the sites. */
    public void arrive(int from, int to, Payload message) {
        Objects.requireNonNull(sites.get(to), "the site is not here").arrive(from, message);
    }

    /** Hands an order to one of the sites. */
    public void direct(Note.Order order) {
        Objects.requireNonNull(sites.get(order.site()), "the site is not here").order(order);
    }

    /** Interrupts the sites. One that is stuck in a handler is not waited for. */
    @Override
    public void close() {
        threads.shutdownNow();
    }

    boolean has(int site) {
        return sites.containsKey(site);
    }

    void report(Note note) {
        conductor.accept(note);
    }

    void linkBroke(String reason) {
        if (!threads.isShutdown()) {
            CompletableFuture.delayedExecutor(MILLIS_BEFORE_BLAMING_A_LINK, TimeUnit.MILLISECONDS)
                    .execute(() -> report(new Note.Trouble(reason)));
        }
    }
}
