package org.synclab.live.internal;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.synclab.engine.Dice;
import org.synclab.live.internal.Note.Occasion;
import org.synclab.network.Machine;
import org.synclab.network.NetworkSettings;
import org.synclab.network.Protocol;
import org.synclab.network.Verbs;
import org.synclab.protocol.spi.Input;
import org.synclab.protocol.spi.Payload;
import org.synclab.trace.Choice;

/**
 * One real site: it waits out delays and timers, runs its handlers, and reports each step. It acts on its own, except that it
 * asks first where only the whole world knows the outcome: for a prompt, and for every step of a scenario with scripted faults.
 */
final class LiveSite {
    final int id;
    final SiteHost host;
    final Dice dice;
    final Machine machine;
    final Map<String, Payload> disk = new HashMap<>();

    private final BlockingQueue<Object> inbox = new LinkedBlockingQueue<>();
    private final Diary<Object> diary = new Diary<>();
    private final Map<String, Timer> timers = new HashMap<>();
    private final Map<Integer, Long> lastDue = new HashMap<>();
    private final NetworkSettings network;
    private Post post = (from, to, message) -> {};
    private boolean started;

    private record Arrival(int from, Payload message, boolean isCopy) {}

    /** A timer that was set anew is another object. */
    private record Timer(String name) {}

    LiveSite(int id, SiteHost host, Dice dice) {
        this.id = id;
        this.host = host;
        this.dice = dice;
        machine = host.model.protocol().newMachine(id);
        network = host.model.network();
    }

    void arrive(int from, Payload message) {
        inbox.add(new Arrival(from, message, false));
    }

    void order(Note.Order order) {
        inbox.add(order);
    }

    void run(Post outgoing) throws InterruptedException {
        post = outgoing;
        while (true) {
            Object news =
                    inbox.poll(started ? diary.millisToNext(Long.MAX_VALUE) : Long.MAX_VALUE, TimeUnit.MILLISECONDS);
            if (news != null) {
                takeIn(news);
            }
            Optional<Object> due = started ? diary.takeDue() : Optional.empty();
            if (due.isPresent()) {
                act(due.get());
            }
        }
    }

    void send(int to, Payload message) {
        post.send(id, to, message);
    }

    void setTimer(String name, long delay) {
        Timer timer = new Timer(name);
        timers.put(name, timer);
        diary.add(timer, diary.now() + Math.min(delay, Integer.MAX_VALUE), false);
    }

    void cancelTimer(String name) {
        timers.remove(name);
    }

    /** Reports a step so far, and waits to hear how it goes on. */
    Note.Ruling ask(Choice choice, List<Integer> marks) throws InterruptedException {
        host.report(new Note.Report(id, choice, marks, true));
        while (true) {
            Object news = inbox.take();
            if (news instanceof Note.Ruling ruling
                    && (ruling.occasion() == Occasion.TAKEN || ruling.occasion() == Occasion.SKIPPED)) {
                return ruling;
            }
            takeIn(news);
        }
    }

    private void takeIn(Object news) throws InterruptedException {
        if (news instanceof Note.Ruling ruling) {
            started = true;
            follow(ruling, ruling.occasion() == Occasion.START ? new Input.Start() : new Input.Restarted(id));
        } else if (news instanceof Arrival arrival) {
            long due = diary.now()
                    + dice.draw(network.delay().min(), network.delay().max());
            diary.add(arrival, network.fifo() ? lastDue.merge(arrival.from(), due, Math::max) : due, false);
        } else {
            diary.add(news, diary.now(), false);
        }
    }

    private void act(Object due) throws InterruptedException {
        if (due instanceof Arrival arrival) {
            receive(arrival);
        } else if (due instanceof Note.Prompt prompt) {
            follow(
                    ask(prompt.choice(), List.of()),
                    new Input.Prompt(prompt.choice().subject()));
        } else if (due instanceof Timer timer && timers.get(timer.name()) == timer) {
            ring(timer);
        }
    }

    /** Only the whole world knows whether a message is in flight, so under accurate timeouts a site asks until none is. */
    private void ring(Timer timer) throws InterruptedException {
        Choice choice = choice(Verbs.TIMER, 0, timer.name());
        Input timeout = new Input.Timeout(timer.name());
        if (network.timeouts() != NetworkSettings.Timeouts.ACCURATE) {
            timers.remove(timer.name());
            take(choice, timeout);
            return;
        }
        follow(ask(choice, List.of()), timeout);
        if (timers.get(timer.name()) == timer) {
            diary.add(timer, diary.now() + 1, false);
        }
    }

    private void receive(Arrival arrival) throws InterruptedException {
        String text = arrival.message().toString();
        if (!arrival.isCopy() && dice.happens(network.loss())) {
            host.report(new Note.Report(id, choice(Verbs.LOSE, arrival.from(), text), List.of(), false));
            return;
        }
        boolean doubled = !arrival.isCopy() && dice.happens(network.duplicate());
        if (doubled) {
            host.report(new Note.Report(id, choice(Verbs.DUPLICATE, arrival.from(), text), List.of(), false));
        }
        take(choice(Verbs.DELIVER, arrival.from(), text), new Input.Deliver(arrival.from(), arrival.message()));
        Arrival copy = new Arrival(arrival.from(), arrival.message(), true);
        if (doubled && network.fifo()) {
            receive(copy);
        } else if (doubled) {
            takeIn(copy);
        }
    }

    private void take(Choice choice, Input input) throws InterruptedException {
        if (!host.model.hasFaults()) {
            new LiveStep(this, choice).take(input);
        } else {
            follow(ask(choice, List.of()), input);
        }
    }

    private void follow(Note.Ruling ruling, Input input) throws InterruptedException {
        if (ruling.occasion() == Occasion.TAKEN && input instanceof Input.Timeout timeout) {
            // A restart may have set it anew while this site was asking.
            timers.remove(timeout.name());
        }
        if (ruling.occasion() != Occasion.SKIPPED && ruling.occasion() != Occasion.CRASH) {
            new LiveStep(this, ruling).take(input);
        }
        if (ruling.crashes()) {
            machine.reset();
            timers.clear();
        }
    }

    private Choice choice(String verb, int peer, String subject) {
        Protocol protocol = host.model.protocol();
        return new Choice(verb, protocol.name(id), protocol.name(peer), subject, 0, List.of());
    }
}
