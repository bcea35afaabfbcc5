package org.synclab.network.internal;

import org.synclab.network.Fault;
import org.synclab.network.Verbs;
import org.synclab.protocol.spi.Effect;
import org.synclab.protocol.spi.Input;
import org.synclab.trace.EventKind;

/** What each step does to a network world. */
final class Rules {
    private final Net net;
    private final Activation activation;

    Rules(Net net) {
        this.net = net;
        activation = new Activation(net);
    }

    void start() {
        for (int site = 1; site <= net.protocol.sites(); site++) {
            net.journal.lifeline(net.protocol.name(site));
        }
        activation.referee.tell(new Input.Start());
        // So that "at 0 drop" also catches what sites send as they start.
        for (Fault fault = net.timeline.next();
                fault != null
                        && fault.time() == 0
                        && !(fault instanceof Fault.Restart)
                        && !net.chooser.allows("start before " + fault);
                fault = net.timeline.next()) {
            inject(fault);
        }
        net.offerNextFault();
        for (int site = 1; site <= net.protocol.sites() && !net.skipsRest(); site++) {
            if (net.crashes.hit(site, "before it starts")) {
                activation.strike(site);
            }
            if (!net.statuses.get(site).crashed()) {
                net.crashes.offer(site);
                activation.run(site, new Input.Start());
            }
        }
        crashAtTheEnd();
        activation.referee.afterStep();
        offerIfQuiet();
    }

    void apply(NetworkStep step) {
        boolean wasQuiet = net.links.size() == 0;
        Status before = net.statuses.get(Effect.Prompt.ANY_SITE);
        switch (step) {
            case NetworkStep.Carry carry -> carry(carry.verb(), carry.envelope());
            case NetworkStep.Ring ring -> ring(ring.alarm());
            case NetworkStep.Inject inject -> {
                inject(inject.fault());
                net.offerNextFault();
            }
            case NetworkStep.Crash crash -> activation.strike(crash.site());
            case NetworkStep.Idle idle -> idle();
        }
        crashAtTheEnd();
        activation.referee.afterStep();
        if (!wasQuiet || before != net.statuses.get(Effect.Prompt.ANY_SITE)) {
            offerIfQuiet();
        }
    }

    /** No step follows the last, so a crash after it is a part of it. */
    private void crashAtTheEnd() {
        for (int site = 1; net.crashes.areLeft() && site < net.machines.length && net.isOver(); site++) {
            if (net.crashes.hit(site, "at the end")) {
                activation.strike(site);
            }
        }
    }

    private void offerIfQuiet() {
        if (net.links.size() == 0) {
            net.heldBack.forEach(ring -> net.agenda.offer(ring, 0));
            net.heldBack.clear();
            for (Alarm alarm : net.statuses.get(Effect.Prompt.ANY_SITE).alarms()) {
                net.agenda.offer(
                        new NetworkStep.Ring(net, alarm),
                        net.agenda.after(alarm.delay().min(), alarm.delay().max()));
            }
        }
    }

    private void carry(String verb, Envelope carried) {
        if (verb.equals(Verbs.DUPLICATE)) {
            duplicate(carried);
            return;
        }
        Envelope envelope = net.links.remove(carried);
        Envelope successor = net.links.successorOf(envelope);
        if (successor != null) {
            net.offer(successor);
        }
        if (verb.equals(Verbs.LOSE)) {
            net.timeline.countMishap();
            lose(envelope, "dropped by the network");
        } else if (!net.obstacle(envelope).isEmpty()) {
            lose(envelope, net.obstacle(envelope));
        } else {
            net.event(EventKind.RECEIVE, envelope, envelope.message());
            activation.referee.follow(envelope, Input.Received::new);
            activation.run(envelope.to(), envelope.input());
        }
        if (envelope.watched()) {
            Status sender = net.statuses.get(envelope.from());
            net.statuses.set(envelope.from(), sender.watching(sender.watched() - 1));
            if (sender.watched() == 1 && !sender.crashed()) {
                activation.referee.tell(new Input.Settled(envelope.from()));
            }
        }
    }

    private void lose(Envelope envelope, String cause) {
        net.event(EventKind.LOSE, envelope, cause);
        activation.referee.follow(envelope, Input.Lost::new);
    }

    private void duplicate(Envelope original) {
        Envelope copy = activation.copyOf(net.settings.boundsFaults() ? original : original.asDoubled());
        net.timeline.countMishap();
        net.links.twin(original, copy);
        net.event(EventKind.DUPLICATE, original, original.message());
        activation.referee.follow(original, Input.Doubled::new);
        net.agenda.offer(new NetworkStep.Carry(net, Verbs.DELIVER, original), original.due());
        if (!net.settings.fifo()) {
            net.offer(copy);
        }
    }

    private void ring(Alarm alarm) {
        int site = alarm.site();
        if (alarm.verb().equals(Verbs.RESTART)) {
            restart(site);
            return;
        }
        net.statuses.set(site, net.statuses.get(site).without(alarm.verb(), alarm.name()));
        if (site == Effect.Prompt.ANY_SITE) {
            Statuses all = net.statuses;
            if (all.liveCount() == 0) {
                return;
            }
            site = all.liveSite(net.chooser.pick(
                    all.liveCount(),
                    index -> net.protocol.name(all.liveSite(index)),
                    name -> all.liveIndex(net.protocol.siteNamed(name))));
        }
        if (alarm.verb().equals(Verbs.TIMER)) {
            net.event(EventKind.TIMER, site, alarm.name(), alarm.name());
        }
        activation.run(site, alarm.input());
    }

    private void idle() {
        net.waiting().forEach(site -> net.event(EventKind.NOTE, site, Verbs.IDLE, "waits, and nobody else has to ask"));
    }

    private void inject(Fault fault) {
        net.timeline.advance();
        switch (fault) {
            case Fault.Crash crash -> {
                if (crash.after().isEmpty()) {
                    activation.crash(crash.site());
                }
            }
            case Fault.Restart restart -> restart(restart.site());
            case Fault.Partition partition -> net.event(EventKind.CUT, 0, "partition", partition);
            case Fault.Cut cut -> net.event(EventKind.CUT, 0, "cut", cut);
            case Fault.Heal heal -> net.event(EventKind.HEAL, 0, "heal", heal);
            case Fault.Drop drop -> {
                // The timeline now waits for such a message.
            }
        }
    }

    private void restart(int site) {
        activation.crash(site);
        net.statuses.set(site, net.statuses.get(site).down(false));
        net.event(EventKind.RESTART, site, "restart", "restart");
        net.crashes.offer(site);
        activation.referee.tell(new Input.Restarted(site));
        activation.run(site, new Input.Restarted(site));
    }
}
