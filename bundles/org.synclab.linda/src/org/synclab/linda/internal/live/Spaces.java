package org.synclab.linda.internal.live;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.linda.internal.world.Copies;
import org.synclab.space.Choice;
import org.synclab.space.LocalSpace;
import org.synclab.space.Request;
import org.synclab.space.SpaceEvent;
import org.synclab.space.SpaceOptions;
import org.synclab.space.Template;
import org.synclab.space.Tuple;
import org.synclab.space.Wake;

/** The three spaces of a live run, and what they report, in one order. */
final class Spaces implements AutoCloseable {
    /** The program's own. */
    static final String MAIN = "main";

    /** Holds the {@link Order}s. */
    static final String ORDERS = "orders";

    /** A {@code readp} of {@link #STEP} here announces a step that is no operation; an {@code out}, a failure. */
    static final String REPORTS = "reports";

    static final Template STEP = Template.of("step");

    /** How far the processes may run ahead of the replay, which starts their children and judges them. */
    private static final int LEAD = 512;

    private final LocalSpace main;
    private final LocalSpace orders = new LocalSpace();
    private final LocalSpace reports = new LocalSpace();
    private final BlockingQueue<News> news = new LinkedBlockingQueue<>();
    private final Semaphore room = new Semaphore(LEAD);
    private volatile boolean deaf;

    /** Something that the run must learn of. */
    sealed interface News {}

    /** The main space did something, at that {@link System#nanoTime}. */
    record Operated(SpaceEvent event, long nanos) implements News {}

    /** A process woke, began an {@code eval}, or entered or left a section. */
    record Stepped(String tag, long nanos) implements News {}

    /** The run cannot go on. */
    record Failed(String reason) implements News {}

    Spaces(Wake wake, long seed) {
        main = new LocalSpace(
                SpaceOptions.DEFAULT.withWake(wake).withChoice(Choice.RANDOM).withSeed(seed));
    }

    Map<String, LocalSpace> byName() {
        return Map.of(MAIN, main, ORDERS, orders, REPORTS, reports);
    }

    /** Puts in what init has left, and listens from then on. */
    void open(List<Copies> tuples) throws InterruptedException {
        for (Copies copies : tuples) {
            Tuple tuple = KernelValues.tuple(copies.tuple());
            for (int copy = 0; copy < copies.count(); copy++) {
                main.out(tuple);
            }
        }
        main.addListener(event -> {
            if (!(event instanceof SpaceEvent.Confirmed)) {
                tell(new Operated(event, System.nanoTime()));
            }
        });
        reports.addListener(event -> {
            if (event instanceof SpaceEvent.Missed(Request request)) {
                tell(new Stepped(request.caller(), System.nanoTime()));
            } else if (event instanceof SpaceEvent.Put put) {
                fail(put.tuple().getString(0));
            }
        });
    }

    /** Holding up a space here is safe, as whoever takes the news uses only the orders. */
    private void tell(News item) {
        if (!deaf) {
            room.acquireUninterruptibly();
            news.add(item);
        }
    }

    void fail(String reason) {
        news.add(new Failed(reason));
    }

    @Nullable
    News next(Duration patience) throws InterruptedException {
        News item = news.poll(patience.toMillis(), TimeUnit.MILLISECONDS);
        if (item != null) {
            room.release();
        }
        return item;
    }

    void send(int host, Order order) throws InterruptedException {
        orders.out(order.to(host));
    }

    /** Stops listening, and tells each host to halt before it does anything else. */
    void halt(int hosts) throws InterruptedException {
        deaf = true;
        room.release(LEAD);
        for (int host = 0; host < hosts; host++) {
            orders.inAll(Order.forHost(host));
            send(host, new Order.Halt());
        }
    }

    @Override
    public void close() {
        byName().values().forEach(LocalSpace::close);
    }
}
