package org.synclab.network.internal;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.ObjIntConsumer;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.engine.Driver;
import org.synclab.engine.Invariant;
import org.synclab.engine.Party;
import org.synclab.engine.Progress;
import org.synclab.engine.Step;
import org.synclab.engine.Violation;
import org.synclab.engine.World;
import org.synclab.network.Fault;
import org.synclab.network.NetworkModel;
import org.synclab.network.NetworkSettings.Timeouts;
import org.synclab.network.NetworkSight;
import org.synclab.network.NetworkState;
import org.synclab.network.Verbs;
import org.synclab.protocol.spi.Effect;
import org.synclab.trace.Choice;
import org.synclab.trace.Scene;
import org.synclab.trace.Sentence;

/** Sites, their referee, and the messages between them. */
public final class NetworkWorld implements World, NetworkState {
    final Net net;
    private final Rules rules;
    private final List<Invariant> invariants;
    private @Nullable StateStamps stamps;

    /** A world before its start. */
    public NetworkWorld(
            NetworkModel model, Tables tables, IntFunction<Numbered> newMachine, Driver driver, boolean searching) {
        net = new Net(model, tables, newMachine, driver, searching);
        rules = new Rules(net);
        invariants = model.invariants();
    }

    @Override
    public void start() {
        rules.start();
    }

    @Override
    public List<Step> enabled() {
        List<Step> steps = new ArrayList<>();
        for (int site = 0; site < net.machines.length; site++) {
            List<Alarm> alarms = net.statuses.get(site).alarms();
            for (int i = 0; i < alarms.size(); i++) {
                if (!net.awaitsQuiet(alarms.get(i)) || net.links.size() == 0) {
                    steps.add(new NetworkStep.Ring(net, alarms.get(i)));
                }
            }
        }
        net.links.forEachArriving(envelope -> steps.add(new NetworkStep.Carry(net, Verbs.DELIVER, envelope)));
        if (net.settings.loss() > 0 && net.timeline.allowsMishap()) {
            addMishaps(Verbs.LOSE, steps);
        }
        if (net.settings.duplicate() > 0 && net.timeline.allowsMishap()) {
            addMishaps(Verbs.DUPLICATE, steps);
        }
        Fault fault = net.timeline.next();
        if (fault != null) {
            steps.add(new NetworkStep.Inject(net, fault));
        }
        net.crashes.addSteps(steps);
        if (net.searching && mayIdle()) {
            steps.add(new NetworkStep.Idle());
        }
        return steps;
    }

    /** As in a run, nothing more befalls a pair. Losing half of one would be the same as not doubling. */
    private void addMishaps(String verb, List<Step> steps) {
        net.links.forEachArriving(envelope -> {
            if (!envelope.doubled()) {
                steps.add(new NetworkStep.Carry(net, verb, envelope));
            }
        });
    }

    private boolean mayIdle() {
        return net.mayRest() && isAnyoneBlocked();
    }

    @Override
    public @Nullable Step find(Choice choice, boolean loosely) {
        int site = net.protocol.siteNamed(choice.actor());
        Step step = switch (choice.verb()) {
            case Verbs.DELIVER -> findMessage(choice, loosely);
            case Verbs.LOSE -> net.settings.loss() > 0 ? findMessage(choice, loosely) : null;
            case Verbs.DUPLICATE -> net.settings.duplicate() > 0 ? findMessage(choice, loosely) : null;
            case Verbs.CRASH -> site > 0 ? new NetworkStep.Crash(net, site) : null;
            case Verbs.TIMER, Verbs.PROMPT, Verbs.RESTART ->
                site >= 0 && net.statuses.get(site).alarm(choice.verb(), choice.subject()) instanceof Alarm alarm
                        ? new NetworkStep.Ring(net, alarm)
                        : null;
            case Verbs.FAULT ->
                net.timeline.next() instanceof Fault fault && fault.toString().equals(choice.subject())
                        ? new NetworkStep.Inject(net, fault)
                        : null;
            case Verbs.IDLE -> new NetworkStep.Idle();
            default -> null;
        };
        return step != null && isEnabled(step) ? step : null;
    }

    @Override
    public boolean isEnabled(Step step) {
        return switch ((NetworkStep) step) {
            case NetworkStep.Carry carry -> net.links.canArrive(carry.envelope());
            case NetworkStep.Inject inject -> net.timeline.next() == inject.fault();
            case NetworkStep.Ring ring -> canRing(ring);
            case NetworkStep.Crash crash -> net.crashes.threaten(crash.site());
            case NetworkStep.Idle idle -> mayIdle();
        };
    }

    private boolean canRing(NetworkStep.Ring ring) {
        Alarm alarm = ring.alarm();
        if (net.statuses.get(alarm.site()).alarm(alarm.verb(), alarm.name()) != alarm) {
            return false;
        }
        if (alarm.site() == Effect.Prompt.ANY_SITE) {
            return net.links.size() == 0;
        }
        boolean held = net.awaitsQuiet(alarm) && net.settings.timeouts() == Timeouts.ACCURATE && net.links.size() > 0;
        if (held) {
            net.heldBack.add(ring);
        }
        return !held;
    }

    @Override
    public void apply(Step step) {

        rules.apply((NetworkStep) step);
    }

    @Override
    public List<Violation> violations() {
        Violation failure = net.failure;
        List<Violation> broken = net.cutShort ? List.of() : Invariant.brokenIn(this, invariants);
        return failure == null
                ? broken
                : Stream.concat(Stream.of(failure), broken.stream()).toList();
    }

    @Override
    public boolean isOver() {
        return net.isOver();
    }

    /** A prompt that awaits a quiet network does not count, since chatter keeps it from ever being made. */
    @Override
    public boolean isServed() {
        return !isAnyoneBlocked()
                && IntStream.range(1, net.machines.length)
                        .noneMatch(site -> net.statuses.get(site).isPrompted());
    }

    @Override
    public boolean isOutOfBounds() {
        return net.timeline.isOverBudget();
    }

    @Override
    public @Nullable String overload() {
        return net.links.flooding() instanceof Envelope last
                ? "more than " + Links.MAX_QUEUE + " messages are in flight from " + net.protocol.name(last.from())
                        + " to " + net.protocol.name(last.to()) + "; does each message cause several more?"
                : null;
    }

    @Override
    public List<Sentence> blocked() {
        return net.waiting()
                .mapToObj(site -> Sentence.of(Scenes.describeWait(net, site)))
                .toList();
    }

    @Override
    public boolean isAnyoneBlocked() {
        return net.waiting().findAny().isPresent();
    }

    @Override
    public void forEachWaiting(ObjIntConsumer<Progress> awaiting) {
        for (int site = 1; site < net.machines.length; site++) {
            if (!net.statuses.get(site).waitingSince().isEmpty()) {
                awaiting.accept(Progress.SERVED, site);
            }
            if (net.statuses.get(site).ownWait()) {
                awaiting.accept(Progress.MOVED_ON, site);
            }
        }
    }

    @Override
    public Party party(int party) {
        return new Party(net.protocol.name(party), net.protocol.name(party));
    }

    @Override
    public void save(IntArrayList snapshot) {
        Violation failure = net.failure;
        snapshot.add(failure == null ? 0 : 1 + net.tables.failures.id(new Tables.Failure(failure, net.cutShort)));
        snapshot.add(net.timeline.save());
        for (int site = 0; site < net.machines.length; site++) {
            snapshot.add(net.machines[site].save());
            snapshot.add(net.statuses.id(site));
        }
        net.links.save(snapshot);
    }

    @Override
    public void restore(int[] snapshot, int length) {
        int at = 0;
        int failed = snapshot[at++];
        Tables.Failure failure = failed == 0 ? null : net.tables.failures.get(failed - 1);
        net.failure = failure == null ? null : failure.violation();
        net.cutShort = failure != null && failure.cutShort();
        net.timeline.restore(snapshot[at++]);
        for (int site = 0; site < net.machines.length; site++) {
            net.machines[site].restore(snapshot[at++]);
            net.statuses.restore(site, snapshot[at++]);
        }
        net.links.restore(snapshot, at, length);
    }

    @Override
    public Stamps stamps() {
        Optional<NetworkSight> sight = NetworkSight.ofAll(invariants.stream().map(Invariant::sight));
        StateStamps known = stamps;
        if (known == null) {
            stamps = known = new StateStamps(net, new Observed(net, sight.orElse(NetworkSight.NOTHING)));
        }
        IntArrayList snapshot = new IntArrayList();
        save(snapshot);
        long[] times = known.in(snapshot);
        long reach = sight.isEmpty() || known.areSeen(snapshot) ? Long.MAX_VALUE : net.reach();
        known.move(snapshot, times, LongStream.range(0, times.length).toArray());
        return new Stamps(snapshot, times, reach);
    }

    @Override
    public Scene scene() {
        return Scenes.of(net);
    }

    @Override
    public int inside(String section) {
        return net.statuses.inside(section);
    }

    @Override
    public @Nullable Object variable(int site, int index) {
        return net.machines[site].variable(index);
    }

    @Override
    public int inFlight(@Nullable String type, int from, int to) {
        Stream<Envelope> candidates =
                from == ANY_SITE || to == ANY_SITE ? net.links.all() : net.links.between(from, to).stream();
        return (int) candidates
                .filter(envelope -> (from == ANY_SITE || envelope.from() == from)
                        && (to == ANY_SITE || envelope.to() == to)
                        && (type == null || envelope.type().equals(type)))
                .count();
    }

    private @Nullable Step findMessage(Choice choice, boolean loosely) {
        int from = net.protocol.siteNamed(choice.peer());
        int to = net.protocol.siteNamed(choice.actor());
        if (from < 1 || to < 1) {
            return null;
        }
        List<Envelope> link = net.links.between(from, to);
        if (!net.settings.fifo()) {
            link.sort(Envelope.BY_TAG);
        }
        Envelope found = null;
        int rank = 0;
        for (int i = 0; i < link.size() && rank <= choice.rank(); i++) {
            if (link.get(i).message().toString().equals(choice.subject())) {
                found = link.get(i);
                rank++;
            }
        }
        for (int i = 0; loosely && found == null && i < link.size(); i++) {
            found = (choice.subject() + "(").startsWith(link.get(i).type() + "(") ? link.get(i) : null;
        }
        if (found instanceof Envelope twin && twin.doubled() && !choice.verb().equals(Verbs.DELIVER)) {
            // A restored state ranks equal messages in another order, so one that is not of a pair may be meant.
            found = link.stream()
                    .filter(other -> !other.doubled()
                            && other.message().equals(twin.message())
                            && Objects.equals(other.tag(), twin.tag()))
                    .findFirst()
                    .orElse(twin);
        }
        return found == null ? null : new NetworkStep.Carry(net, choice.verb(), found);
    }
}
