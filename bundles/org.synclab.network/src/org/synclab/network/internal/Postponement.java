package org.synclab.network.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.engine.Reduction;
import org.synclab.engine.Step;
import org.synclab.engine.check.Stop;
import org.synclab.network.NetworkSight;
import org.synclab.network.Verbs;
import org.synclab.network.internal.Inbox.Plan;

/**
 * Postponed deliveries. A {@linkplain Previews.Preview#silent silent} delivery commutes with every step of another site, so
 * it is taken only right before a step of its own site that is not silent, or to empty the network. Every state of the plain
 * search then lies only silent deliveries behind a stored one, and looks the same to every property.
 *
 * <p>Messages may stay in flight all through a cycle, so that tells nothing about fairness or traps.
 */
public final class Postponement implements Reduction.Guide {
    private static final int MAX_PLANS = 400_000;

    private final Net net;
    private final Previews previews;

    /** What may come to one site: its messages, and those of its alarms that can ring while messages are in flight. */
    private record Inputs(List<Envelope> messages, List<Alarm> alarms, Plan plan) {}

    private Postponement(Net net, NetworkSight sight) {
        this.net = net;
        previews = new Previews(net, new Observed(net, sight));
    }

    /**
     * The reduction, for properties that do not see the messages in flight.
     *
     * @param judgesEnd whether the referee hears of the end, which a broken invariant may now come before
     */
    public static Reduction under(NetworkSight sight, boolean judgesEnd) {
        return new Reduction(
                "postponed deliveries",
                judgesEnd ? Set.of(Reduction.Blur.CYCLES, Reduction.Blur.VIOLATIONS) : Set.of(Reduction.Blur.CYCLES),
                (world, chooser) -> new Postponement(((NetworkWorld) world).net, sight));
    }

    @Override
    public @Nullable List<List<Step>> chains() {
        if (net.links.size() == 0 || !isCalm()) {
            return null;
        }
        List<Inputs> sites = new ArrayList<>(net.machines.length);
        boolean postpones = false;
        boolean drains = true;
        for (int site = 1; site < net.machines.length; site++) {
            Inputs inputs = inputsOf(site);
            if (inputs.plan == Plan.NONE) {
                return null;
            }
            sites.add(inputs);
            postpones |= inputs.plan.postpones();
            drains &= !inputs.plan.drains().isEmpty();
        }
        if (!postpones) {
            return null;
        }
        List<List<Step>> chains = new ArrayList<>();
        for (Inputs inputs : sites) {
            for (byte[] move : inputs.plan.moves()) {
                // Once the last message has come, the run is over, whatever background timers are left.
                if (move.length <= net.links.size() || net.statuses.hasForegroundAlarms()) {
                    chains.add(steps(inputs, move));
                }
            }
        }
        if (drains && quietMatters()) {
            chains.addAll(drains(sites));
        }
        return chains;
    }

    /** Whether nothing can befall a message or a site any more. That stays so. */
    private boolean isCalm() {
        return net.timeline.isSpent()
                && !net.crashes.areLeft()
                && !(net.timeline.allowsMishap() && net.settings.loss() + net.settings.duplicate() > 0);
    }

    /** Whether an empty network would end the run, or allow a step that waits for it. */
    private boolean quietMatters() {
        for (int site = 0; site < net.machines.length; site++) {
            if (awaitsQuiet(site)) {
                return true;
            }
        }
        return !net.statuses.hasForegroundAlarms()
                || net.noneMustAct() && net.waiting().findAny().isPresent();
    }

    private boolean awaitsQuiet(int site) {
        for (Alarm alarm : net.statuses.get(site).alarms()) {
            if (net.awaitsQuiet(alarm)) {
                return true;
            }
        }
        return false;
    }

    /** Each combination of the sites' ways, or more of them than a search takes. */
    private List<List<Step>> drains(List<Inputs> sites) {
        List<List<Step>> chains = List.of(List.of());
        for (Inputs inputs : sites) {
            chains = chains.stream()
                    .flatMap(before -> inputs.plan.drains().stream()
                            .map(drain -> Stream.concat(before.stream(), steps(inputs, drain).stream())
                                    .toList()))
                    .limit(Stop.MAX_SUCCESSORS + 1L)
                    .toList();
        }
        return chains;
    }

    private Inputs inputsOf(int site) {
        Status status = net.statuses.get(site);
        List<Envelope> messages = new ArrayList<>();
        long[] situation = new long[net.machines.length + 1];
        situation[0] = net.machines[site].save();
        situation[net.machines.length] = net.statuses.id(site);
        for (int from = 1; from < net.machines.length; from++) {
            situation[from] = net.links.addTo(messages, from, site);
        }
        List<Alarm> alarms = status.alarms();
        if (awaitsQuiet(site)) {
            alarms = alarms.stream().filter(alarm -> !net.awaitsQuiet(alarm)).toList();
        }
        Map<Key, Plan> plans = net.tables.plans;
        Key key = new Key(situation);
        Plan plan = plans.get(key);
        if (plan == null) {
            plan = new Inbox(previews, site, status, messages, alarms, net.settings.fifo())
                    .plan(net.machines[site].save());
            if (plans.size() >= MAX_PLANS) {
                plans.clear();
            }
            plans.put(key, plan);
        }
        return new Inputs(messages, alarms, plan);
    }

    private List<Step> steps(Inputs inputs, byte[] indexes) {
        List<Step> steps = new ArrayList<>(indexes.length);
        for (int index : indexes) {
            steps.add(
                    index < inputs.messages.size()
                            ? new NetworkStep.Carry(net, Verbs.DELIVER, inputs.messages.get(index))
                            : new NetworkStep.Ring(net, inputs.alarms.get(index - inputs.messages.size())));
        }
        return steps;
    }
}
