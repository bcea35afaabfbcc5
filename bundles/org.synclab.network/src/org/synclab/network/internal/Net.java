package org.synclab.network.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.engine.Agenda;
import org.synclab.engine.Chooser;
import org.synclab.engine.Driver;
import org.synclab.engine.Journal;
import org.synclab.engine.Progress;
import org.synclab.engine.Step;
import org.synclab.engine.Violation;
import org.synclab.network.Fault;
import org.synclab.network.Machine;
import org.synclab.network.NetworkModel;
import org.synclab.network.NetworkSettings;
import org.synclab.network.Protocol;
import org.synclab.network.Verbs;
import org.synclab.network.Witness;
import org.synclab.protocol.spi.Effect;
import org.synclab.protocol.spi.Input;
import org.synclab.protocol.spi.Urgency;
import org.synclab.trace.Event;
import org.synclab.trace.EventKind;
import org.synclab.trace.Sentence;

/** The parts of one network world, which its rules work on. */
final class Net {
    final Protocol protocol;
    final NetworkSettings settings;
    final Tables tables;
    final Chooser chooser;
    final Agenda agenda;
    final Journal journal;
    final Witness witness;

    /** The referee, and then the sites. */
    final Numbered[] machines;

    final Statuses statuses;
    final Links links;
    final Timeline timeline;
    final Crashes crashes = new Crashes(this);
    /** Whether this is one of a search's worlds. */
    final boolean searching;
    /** The patient timers that came due in a timed run while a message was in flight. */
    final List<Step> heldBack = new ArrayList<>();

    @Nullable
    Violation failure;

    /** Whether the failure left part of its step undone. Invariants need not hold in the middle of a step. */
    boolean cutShort;

    /** Whether a search shifts the stamps in its states, so that a message in flight changes its text. */
    boolean stampsShift;

    Net(NetworkModel model, Tables tables, IntFunction<Numbered> newMachine, Driver driver, boolean searching) {
        this.searching = searching;
        protocol = model.protocol();
        settings = model.network();
        this.tables = tables;
        chooser = driver.chooser();
        agenda = driver.agenda();
        journal = driver.journal();
        witness = model.witness();
        machines =
                IntStream.rangeClosed(0, protocol.sites()).mapToObj(newMachine).toArray(Numbered[]::new);
        statuses = new Statuses(protocol.sites(), tables);
        links = new Links(protocol.sites(), settings.fifo(), tables);
        timeline = new Timeline(model.faults(), settings.faults(), tables);
    }

    void event(EventKind kind, int site, String name, Object text) {
        journal.event(kind, site, Event.NONE, Event.NONE, line(site), name, text);
    }

    void event(EventKind kind, Envelope envelope, Object text) {
        journal.event(kind, envelope.to(), envelope.from(), envelope.sent(), 0, envelope.type(), text);
    }

    /** The line that the site is running, if events are kept. */
    int line(int site) {
        return site != 0 && journal.isRecording() && machines[site].inPlace().orElse(null) instanceof Machine machine
                ? machine.line()
                : 0;
    }

    /** Credits the handler that the site has just run with the events around it that no statement has caused. */
    void locate(int site) {
        if (journal.isRecording() && machines[site].inPlace().orElse(null) instanceof Machine machine) {
            journal.locate(site, machine.handlerLine());
        }
    }

    /** What the site would do with an input, in brackets after a space; or empty if that is unknown. */
    String outlook(int site, Input input) {
        if (!(machines[site].inPlace().orElse(null) instanceof Machine machine)) {
            return "";
        }
        int line = machine.lineFor(input);
        return line != 0
                ? " (handler at line " + line + ")"
                : machine.wouldHold(input) ? " (held, as no handler fits yet)" : "";
    }

    /** Why the message would be lost if it arrived now, or empty. */
    String obstacle(Envelope envelope) {
        return timeline.cuts().contains(envelope.from(), envelope.to())
                ? "the link is cut"
                : statuses.get(envelope.to()).crashed() ? "the receiver is down" : "";
    }

    /** Ends the run, unless it has failed already. */
    void fail(int site, String name, Sentence reason) {
        if (failure == null) {
            failure = new Violation(name, reason);
            event(EventKind.VIOLATION, site, name, reason.text());
        }
    }

    /** Asked before each further part of a step, which is left undone if the run has failed. */
    boolean skipsRest() {
        cutShort |= failure != null;
        return cutShort;
    }

    IntStream waiting() {
        return IntStream.range(1, machines.length)
                .filter(site -> statuses.get(site).isWaiting());
    }

    boolean isOver() {
        return links.size() == 0 && !statuses.hasForegroundAlarms() && timeline.next() == null;
    }

    /** Whether the run would be over if no site did what it need not. */
    boolean mayRest() {
        return links.size() == 0 && timeline.next() == null && noneMustAct();
    }

    boolean noneMustAct() {
        for (int site = 0; site < machines.length; site++) {
            if (statuses.get(site).mustAct()) {
                return false;
            }
        }
        return true;
    }

    boolean awaitsQuiet(Alarm alarm) {
        return alarm.urgency() == Urgency.PATIENT
                && (alarm.site() == Effect.Prompt.ANY_SITE
                        || settings.timeouts() != NetworkSettings.Timeouts.INACCURATE);
    }

    /** By how much the steps since the last restoring may have raised a stamp. Measuring begins at the first call. */
    long reach() {
        long reach = 0;
        for (Numbered machine : machines) {
            reach += machine.reach();
        }
        return reach;
    }

    void set(Alarm alarm, long due) {
        if (searching
                && (alarm.verb().equals(Verbs.TIMER)
                        || statuses.get(alarm.site()).alarm(alarm.verb(), alarm.name()) != null)) {
            journal.progress(party(alarm), Progress.PUT_OFF);
        }
        statuses.set(alarm.site(), statuses.get(alarm.site()).with(alarm));
        if (alarm.site() != Effect.Prompt.ANY_SITE) {
            agenda.offer(new NetworkStep.Ring(this, alarm), due);
        }
    }

    void offer(Envelope envelope) {
        agenda.offer(new NetworkStep.Carry(this, envelope.fate(), envelope), envelope.due());
    }

    void offerNextFault() {
        Fault fault = timeline.next();
        if (fault != null) {
            agenda.offer(new NetworkStep.Inject(this, fault), fault.time());
        }
    }

    /** Sites are the parties up to their count, so whatever else is treated fairly comes after them. */
    int party(Object key) {
        return machines.length + tables.parties.id(key);
    }
}
