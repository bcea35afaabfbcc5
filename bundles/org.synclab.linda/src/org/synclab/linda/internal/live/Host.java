package org.synclab.linda.internal.live;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.function.Function;
import org.synclab.linda.internal.vm.Program;
import org.synclab.space.SpaceException;
import org.synclab.space.Template;
import org.synclab.space.TupleSpace;

/** Obeys the orders for one host, with a virtual thread for each process. */
public final class Host {
    private final Program program;
    private final TupleSpace main;
    private final TupleSpace orders;
    private final TupleSpace reports;
    private final Map<String, HostedProcess> processes = new ConcurrentHashMap<>();

    public Host(Program program, Function<String, ? extends TupleSpace> spaces) {
        this.program = program;
        this.main = spaces.apply(Spaces.MAIN);
        this.orders = spaces.apply(Spaces.ORDERS);
        this.reports = spaces.apply(Spaces.REPORTS);
    }

    /** Returns when told to halt, once all its processes have stopped. */
    public void serve(int host) throws InterruptedException {
        try (ExecutorService threads = Executors.newVirtualThreadPerTaskExecutor()) {
            try {
                obey(Order.forHost(host), threads);
            } finally {
                threads.shutdownNow();
            }
        }
    }

    private void obey(Template own, ExecutorService threads) throws InterruptedException {
        while (true) {
            switch (Order.read(orders.in(own))) {
                case Order.Start start -> {
                    HostedProcess process = new HostedProcess(program, start, main, reports);
                    processes.put(start.tag(), process);
                    threads.execute(() -> {
                        process.run();
                        processes.remove(start.tag());
                    });
                }
                case Order.Answer answer ->
                    Optional.ofNullable(processes.get(answer.tag())).ifPresent(to -> to.answer(answer.value()));
                case Order.Halt halt -> {
                    return;
                }
            }
        }
    }

    /** Serves on a new thread. */
    Thread start(int host, Consumer<String> lost) {
        return Thread.ofVirtual().name("Linda host " + host).start(() -> {
            try {
                serve(host);
            } catch (InterruptedException stopped) {
                Thread.currentThread().interrupt();
            } catch (SpaceException e) {
                lost.accept("the space could not be reached: " + e.getMessage());
            }
        });
    }

    /** Waits for hosts that have been told to halt. */
    static void await(List<Thread> hosts) {
        try {
            for (Thread host : hosts) {
                host.join();
            }
        } catch (InterruptedException e) {
            hosts.forEach(Thread::interrupt);
            Thread.currentThread().interrupt();
        }
    }
}
