package org.synclab.network.internal;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.engine.Progress;
import org.synclab.engine.Violation;
import org.synclab.network.HandlerFailure;
import org.synclab.network.NetworkModel;
import org.synclab.network.Outside;
import org.synclab.network.Verbs;
import org.synclab.protocol.Span;
import org.synclab.protocol.spi.Effect;
import org.synclab.protocol.spi.Input;
import org.synclab.protocol.spi.Payload;
import org.synclab.protocol.spi.Urgency;
import org.synclab.trace.About;
import org.synclab.trace.Event;
import org.synclab.trace.EventKind;
import org.synclab.trace.Sentence;

/** Runs one site for one input and the messages that it sends itself, and lets a crash fall between its effects. */
final class Activation implements Outside {
    final Rulings referee;

    private final Net net;
    /** For each type of message, the figure that counts it. */
    private final Map<String, String> figures = new HashMap<>();

    private final Deque<Payload> toSelf = new ArrayDeque<>();
    private int site;
    private int effects;
    private int visibleEffects;
    private int joins;
    private boolean joined;
    private boolean crashDue;
    /** Whether the crash that is due is none of the timeline's. */
    private boolean struck;

    private boolean watching;
    private int serial;

    Activation(Net net) {
        this.net = net;
        referee = new Rulings(net, this);
    }

    /** The site that is running, or 0. */
    int site() {
        return site;
    }

    void run(int at, Input input) {
        site = at;
        effects = 0;
        visibleEffects = 0;
        joins = 0;
        crashDue = false;
        struck = false;
        watching = false;
        toSelf.clear();
        net.witness.began(at, input);
        try {
            handle(input);
            while (!toSelf.isEmpty()) {
                handle(new Input.Deliver(at, toSelf.remove()));
            }
        } catch (HandlerFailure failure) {
            fail(failure.sentence());
        } catch (Outside.Halt halt) {
            net.cutShort |= net.failure != null;
        }
        site = 0;
        if (struck) {
            strike(at);
        } else if (crashDue && net.failure == null) {
            crash(at);
        } else if (watching && net.statuses.get(at).watched() == 0) {
            referee.tell(new Input.Settled(at));
        }
    }

    void crash(int at) {
        if (!net.statuses.get(at).crashed()) {
            net.statuses.set(at, net.statuses.get(at).down(true));
            net.machines[at].reset();
            net.witness.crashed(at);
            net.event(EventKind.CRASH, at, "crash", "crash");
            net.journal.progress(at, Progress.SERVED);
            net.journal.progress(at, Progress.MOVED_ON);
            referee.tell(new Input.Crashed(at));
        }
    }

    /** A crash without a line of the timeline. */
    void strike(int at) {
        crash(at);
        net.crashes.count(at);
    }

    /** The site has had an event of that name, which the timeline may be waiting for. */
    void after(int at, String event) {
        if (at == site && !crashDue) {
            crashDue = net.timeline.crashesAfter(at, event);
        }
    }

    void watch(int at) {
        if (net.statuses.get(at).watched() > 0) {
            net.links.unwatch(at);
            net.statuses.set(at, net.statuses.get(at).watching(0));
        }
        watching |= at == site;
    }

    /** A message that travels like that one, but on its own. */
    Envelope copyOf(Envelope original) {
        return new Envelope(
                original.from(),
                original.to(),
                original.message(),
                original.tag(),
                false,
                original.doubled(),
                ++serial,
                original.sent(),
                arrival(),
                Verbs.DELIVER);
    }

    @Override
    public @Nullable Object perform(Effect effect) {
        if (++effects > net.protocol.maxEffects()) {
            fail("one step had more than " + net.protocol.maxEffects()
                    + " effects; is a loop, or a chain of messages to oneself, endless?");
            throw Outside.Halt.NOW;
        }
        haltIfDue();
        if (isVisible(effect)) {
            offerCrash();
        }
        Object answer = carryOut((Effect.OfSite) effect);
        net.witness.performed(effect, answer);
        haltIfDue();
        return answer;
    }

    private void fail(String reason) {
        fail(Sentence.of(reason));
    }

    private void fail(Sentence reason) {
        net.cutShort = true;
        net.fail(site, Violation.ERROR, reason.between("", " (at " + net.protocol.name(site) + ")"));
    }

    private void haltIfDue() {
        if (crashDue && joins == 0) {
            throw Outside.Halt.NOW;
        }
    }

    private void handle(Input input) {
        if (net.failure != null) {
            throw Outside.Halt.NOW;
        }
        try {
            net.machines[site].handle(input, this);
        } finally {
            net.locate(site);
        }
    }

    private boolean isVisible(Effect effect) {
        return effect instanceof Effect.Send send
                ? send.to() != site
                : effect instanceof Effect.Store || effect instanceof Effect.Report || effect instanceof Effect.Use;
    }

    private void offerCrash() {
        boolean splits = visibleEffects > 0 && !(joins > 0 && joined) && net.failure == null;
        if (splits && net.timeline.threatens(site) && net.chooser.allows("crash after effect " + visibleEffects)) {
            net.timeline.advance();
            net.offerNextFault();
            crashDue = true;
            joins = 0;
            throw Outside.Halt.NOW;
        }
        if (splits && net.crashes.areLeft() && net.crashes.hit(site, "after effect " + visibleEffects)) {
            struck = true;
            crashDue = true;
            joins = 0;
            throw Outside.Halt.NOW;
        }
        visibleEffects++;
        joined = true;
    }

    /** A violation lets the handler finish unheard, so that the last state has the fields that led to it. */
    private @Nullable Object carryOut(Effect.OfSite effect) {
        if (net.skipsRest()) {
            if (effect.isQuestion()) {
                throw Outside.Halt.NOW;
            }
            return null;
        }
        switch (effect) {
            case Effect.Send(int to, Payload message) -> send(to, message);
            case Effect.Report(Payload report) -> referee.tell(new Input.Report(site, report));
            case Effect.SetTimer(String name, Span delay, Urgency urgency) ->
                net.set(
                        new Alarm(site, Verbs.TIMER, name, urgency, Span.NONE),
                        net.agenda.after(delay.min(), delay.max()));
            case Effect.CancelTimer(String name) ->
                net.statuses.set(site, net.statuses.get(site).without(Verbs.TIMER, name));
            case Effect.Store(String key, Payload value) -> {
                net.statuses.set(site, net.statuses.get(site).storing(key, value));
                net.event(EventKind.STORE, site, key, value);
                after(site, "store");
            }
            case Effect.Note(String name, String text) -> {
                net.event(EventKind.NOTE, site, name, About.read(text));
                after(site, name);
            }
            case Effect.Print(String line) -> net.event(EventKind.PRINT, site, "print", line);
            case Effect.Await(boolean begins) -> await(begins);
            case Effect.Join(boolean begins) -> {
                joined &= joins > 0;
                joins += begins ? 1 : -1;
            }
            case Effect.Draw(long min, long max) -> {
                return net.chooser.draw(min, max);
            }
            case Effect.Load(String key) -> {
                return net.statuses.get(site).disk().get(key);
            }
            case Effect.Use(Payload request) -> {
                Payload answer = referee.tell(new Input.Use(site, request));
                if (answer == null) {
                    throw Outside.Halt.NOW;
                }
                return answer;
            }
        }
        return null;
    }

    private void await(boolean begins) {
        Status status = net.statuses.get(site);
        if (status.ownWait() == begins) {
            return;
        }
        net.statuses.set(site, status.waitingByItself(begins));
        // A lifeline shows one wait at a time, and those of a referee come first.
        boolean drawn = net.protocol.kind().events().length == 0;
        String name = begins ? "wait" : "done";
        net.event(!drawn ? EventKind.NOTE : begins ? EventKind.WAIT : EventKind.RESUME, site, name, name);
        if (!begins) {
            net.journal.progress(site, Progress.MOVED_ON);
            net.journal.progress(site, Progress.ACTED);
        }
    }

    private void send(int to, Payload message) {
        if (to == site) {
            toSelf.add(message);
            return;
        }
        if (!net.protocol.topology().links(site, to, net.protocol.sites())) {
            fail(Sentence.of(
                    message + " cannot go to " + net.protocol.name(to) + ", which is no neighbour in this topology"));
            throw Outside.Halt.NOW;
        }

        String type = message.name();
        net.journal.count(NetworkModel.MESSAGES);
        net.journal.count(figures.computeIfAbsent(type, NetworkModel::messagesOf));
        int sent = net.journal.event(EventKind.SEND, site, to, Event.NONE, net.line(site), type, message);
        Envelope envelope = new Envelope(
                site, to, message, referee.tagOf(site, to, type), watching, false, ++serial, sent, arrival(), fate());
        if (net.timeline.drops(type)) {
            net.event(EventKind.LOSE, envelope, "dropped by the timeline");
            net.witness.dropped();
            referee.follow(envelope, Input.Lost::new);
        } else {
            if (watching) {
                net.statuses.set(
                        site,
                        net.statuses.get(site).watching(net.statuses.get(site).watched() + 1));
            }
            if (net.links.add(envelope)) {
                net.offer(envelope);
            }
        }
        after(site, type);
    }

    private long arrival() {
        return net.agenda.after(net.settings.delay().min(), net.settings.delay().max());
    }

    private String fate() {
        if (net.settings.loss() > 0 && net.agenda.happens(net.settings.loss())) {
            return Verbs.LOSE;
        }
        return net.settings.duplicate() > 0 && net.agenda.happens(net.settings.duplicate())
                ? Verbs.DUPLICATE
                : Verbs.DELIVER;
    }
}
