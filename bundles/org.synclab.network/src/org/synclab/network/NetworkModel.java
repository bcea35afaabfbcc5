package org.synclab.network;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.synclab.engine.Driver;
import org.synclab.engine.Invariant;
import org.synclab.engine.Model;
import org.synclab.engine.Reduction;
import org.synclab.engine.World;
import org.synclab.engine.check.Query;
import org.synclab.network.internal.CappedGaps;
import org.synclab.network.internal.Direct;
import org.synclab.network.internal.Memo;
import org.synclab.network.internal.NetworkWorld;
import org.synclab.network.internal.Postponement;
import org.synclab.network.internal.Scout;
import org.synclab.network.internal.Tables;
import org.synclab.protocol.Assumption;
import org.synclab.protocol.Kind;

/**
 * An algorithm scenario.
 *
 * @param protocol the sites and their referee
 * @param network how messages travel
 * @param faults the timeline's faults, in order of time
 * @param invariants what must hold; each is given a world that is a {@link NetworkState}
 * @param witness who sees the sites' effects
 */
public record NetworkModel(
        Protocol protocol, NetworkSettings network, List<Fault> faults, List<Invariant> invariants, Witness witness)
        implements Model {
    /** The figure that counts all messages. */
    public static final String MESSAGES = "messages";

    /** Both reductions look at every link for each state. */
    private static final int MAX_REDUCED_SITES = 64;

    /** A model that nobody witnesses. */
    public NetworkModel(Protocol protocol, NetworkSettings network, List<Fault> faults, List<Invariant> invariants) {
        this(protocol, network, faults, invariants, Witness.NONE);
    }

    /** The same with a witness. */
    public NetworkModel seenBy(Witness other) {
        return new NetworkModel(protocol, network, faults, invariants, other);
    }

    /** Whether more can befall it than lost and doubled messages. */
    public boolean hasFaults() {
        return !faults.isEmpty() || network.crashes() > 0;
    }

    /** The figure that counts the messages of one type. */
    public static String messagesOf(String type) {
        return MESSAGES + "(" + type + ")";
    }

    @Override
    public World newWorld(Driver driver) {
        return new NetworkWorld(this, new Tables(), site -> new Direct(protocol.newMachine(site)), driver, false);
    }

    @Override
    public Function<Driver, World> newSearch(Set<String> wanted) {
        Tables tables = new Tables();
        Memo memo = new Memo(protocol.tracking(wanted));
        return driver -> new NetworkWorld(this, tables, memo::newMachine, driver, true);
    }

    /** Endless stamps need the one reduction, and the other is of no use where runs go round. */
    @Override
    public List<Reduction> reductions(Query query) {
        if (protocol.sites() > MAX_REDUCED_SITES || sight(query).isEmpty()) {
            return List.of();
        }
        Optional<Reduction> useful = switch (Scout.explore(this)) {
            case THEY_END -> postponement(query);
            case STAMPS_GROW -> stampNormalisation(query);
            case THEY_GO_ROUND -> Optional.empty();
        };
        return useful.stream().toList();
    }

    /** Postponed deliveries, if they are right for that query. */
    public Optional<Reduction> postponement(Query query) {
        return sight(query)
                .filter(sight -> !sight.messages())
                .map(sight -> Postponement.under(sight, protocol.role(0).watchesEnd()));
    }

    /** Normalised stamps, if they may be right for that query. */
    public Optional<Reduction> stampNormalisation(Query query) {
        // A note may be named after a stamp.
        boolean awaitsNumber = faults.stream()
                .anyMatch(fault -> fault instanceof Fault.Crash crash
                        && crash.after().chars().anyMatch(Character::isDigit));
        return sight(query).filter(sight -> !awaitsNumber).map(CappedGaps::under);
    }

    private Optional<NetworkSight> sight(Query query) {
        return NetworkSight.ofAll(Stream.of(
                        invariants.stream().map(Invariant::sight),
                        query.probes().stream().map(Query.Probe::sight),
                        query.responses().stream().flatMap(response -> response.sights().stream()))
                .flatMap(sights -> sights));
    }

    @Override
    public String adviceOnGrowth() {
        return "a check can follow a logical clock for ever only if it is a stamp, stamp(0) in a protocol or LogicalTime in Java,"
                + " no property reads it, and its text is only printed";
    }

    @Override
    public List<String> figures() {
        Kind kind = protocol.kind();
        return Stream.of(List.of(MESSAGES), List.of(kind.figures()), List.of(kind.costlyFigures()))
                .flatMap(List::stream)
                .distinct()
                .toList();
    }

    @Override
    public Set<String> costlyFigures() {
        return Set.copyOf(List.of(protocol.kind().costlyFigures()));
    }

    @Override
    public List<String> assumptions() {
        List<String> assumptions = new ArrayList<>();
        assumptions.add(protocol.sites() == 1 ? "1 site" : protocol.sites() + " sites");
        assumptions.add(network.fifo() ? "messages between two sites arrive in order" : "messages arrive in any order");
        assumptions.addAll(mishaps());
        if (network.timeouts() != NetworkSettings.Timeouts.INACCURATE) {
            assumptions.add(Assumption.ACCURATE_TIMEOUTS.statement());
        }
        if (network.crashes() > 0) {
            assumptions.add((network.crashes() == 1
                            ? "there is at most 1 crash"
                            : "there are at most " + network.crashes() + " crashes")
                    + ", of any site at any moment, " + (network.restarts() ? "after which it restarts" : "for good"));
        }
        if (!faults.isEmpty()) {
            assumptions.add(faults.stream()
                    .map(Fault::toString)
                    .collect(Collectors.joining(
                            ", then ", "the timeline's faults come at any moment (", "), and no others")));
        }
        if (!hasFaults()) {
            assumptions.add("no site crashes");
        }
        return assumptions;
    }

    private List<String> mishaps() {
        String mishap = Stream.of(network.loss() > 0 ? "lost" : "", network.duplicate() > 0 ? "doubled" : "")
                .filter(word -> !word.isEmpty())
                .collect(Collectors.joining(" or "));
        if (mishap.isEmpty() || network.faults() == 0) {
            return faults.isEmpty() ? List.of("no message is lost or doubled") : List.of();
        }
        if (network.boundsFaults()) {
            return List.of("at most " + network.faults() + (network.faults() == 1 ? " message is " : " messages are ")
                    + mishap);
        }
        return List.of("any number of messages are " + mishap
                + (network.duplicate() > 0 ? ", none arrives more than twice" : "")
                + (network.loss() > 0 && network.loss() < 1 ? ", and losses stop at some time" : ""));
    }
}
