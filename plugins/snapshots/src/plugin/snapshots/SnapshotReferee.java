package plugin.snapshots;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.synclab.protocol.Kind;
import org.synclab.protocol.Message;
import org.synclab.protocol.Option;
import org.synclab.protocol.Option.Type;
import org.synclab.protocol.Review;
import org.synclab.protocol.WatchfulReferee;

/** Keeps money moving, asks for a snapshot, and compares what the sites record with what has crossed their cut. */
@Kind(
        id = "snapshot",
        title = "Snapshots",
        figures = {"snapshots", "transfers", "inTransit"},
        unit = "snapshots",
        promises = {"consistent", "conserved", "fresh", "unobtrusive"},
        events = {"snapshot", "cut", "finish"})
@Option(
        name = "sites",
        types = Type.INT,
        byDefault = "3",
        min = 1,
        max = 1_000,
        description = "How many sites there are.")
@Option(
        name = "initiators",
        types = Type.INT_LIST,
        choices = "all",
        byDefault = "[1]",
        min = 1,
        description = "The sites that are asked for the snapshot.")
@Option(name = "transfers", types = Type.INT, byDefault = "1", description = "How often each site sends money.")
@Option(name = "think", types = Type.DURATION, byDefault = "0..10", description = "The time before each transfer.")
@Option(name = "after", types = Type.DURATION, byDefault = "0..10", description = "When each initiator is asked.")
final class SnapshotReferee extends WatchfulReferee {
    /** Money that was sent before its sender's cut or, if it is late, after. */
    private record Money(int from, int to, int amount, boolean late) implements Message {}

    private final Set<Integer> recorded = new TreeSet<>();
    private final Set<Integer> finished = new TreeSet<>();
    private final Set<Integer> down = new TreeSet<>();

    /** What has arrived and is not deposited yet. */
    private final List<Money> arrived = new ArrayList<>();

    /** For each link, what was sent before the cut and is in the snapshot neither as part of a balance nor as in transit. */
    private final List<Map<Integer, Integer>> missing = IntStream.rangeClosed(0, sites())
            .<Map<Integer, Integer>>mapToObj(to -> new TreeMap<>())
            .toList();

    /** The amount that goes with the next message. */
    private int paying;

    private boolean asked;

    @Override
    protected void review(Review review) {
        if (initiators().isEmpty() || Collections.max(initiators()) > sites()) {
            review.error("initiators", "name at least one site, from 1 to " + sites());
        }
    }

    @Override
    protected void onStart() {
        IntStream.rangeClosed(1, sites())
                .filter(site -> options().integer("transfers") > 0
                        && !options().neighbours(site).isEmpty())
                .forEach(site -> prompt(site, "transfer", options().span("think")));
        initiators().forEach(site -> prompt(site, "snapshot", options().span("after")));
    }

    @Override
    protected Optional<Message> onSend(int from, int to, String type) {
        if (paying == 0) {
            return Optional.empty();
        }
        Money money = new Money(from, to, paying, recorded.contains(from));
        paying = 0;
        if (!money.late()) {
            book(from, to, money.amount());
        }
        return Optional.of(money);
    }

    @Override
    protected void onReceive(int from, int to, Message tag) {
        arrived.add((Money) tag);
    }

    @Override
    protected void onReport(int site, Message report) {
        switch (report) {
            case BankSite.Asked() -> ask();
            case BankSite.Paid(int amount, boolean more) -> {
                paying = amount;
                count("transfers");
                if (more) {
                    prompt(site, "transfer", options().span("think"));
                }
            }
            case BankSite.Deposited(int from, int amount) -> deposit(new Money(from, site, amount, false));
            case BankSite.Recorded(int balance) -> cutAt(site, balance);
            case BankSite.InTransit(int from, int amount) -> addInTransit(from, site, amount);
            case BankSite.Finished() -> finish(site);
            default ->
                violate(
                        "unobtrusive",
                        name(site) + " did not pay a transfer, but a snapshot must not hold the bank up");
        }
    }

    @Override
    protected void onCrash(int site) {
        down.add(site);
    }

    @Override
    protected void onRestart(int site) {
        down.remove(site);
        await(site);
        if (!asked && initiators().contains(site)) {
            prompt(site, "snapshot", options().span("after"));
        }
    }

    @Override
    protected void onEnd() {
        arrived.stream()
                .filter(money -> !down.contains(money.to()))
                .findFirst()
                .ifPresent(money -> violate(
                        "unobtrusive",
                        name(money.to()) + " never deposited the " + money.amount() + " from " + name(money.from())));
    }

    private void ask() {
        if (!asked) {
            asked = true;
            IntStream.rangeClosed(1, sites()).forEach(this::await);
        }
    }

    private void await(int site) {
        if (asked && !down.contains(site) && !finished.contains(site)) {
            startWaiting(site, "snapshot");
        }
    }

    private void deposit(Money early) {
        int site = early.to();
        if (arrived.remove(early)) {
            if (!recorded.contains(site)) {
                book(early.from(), site, -early.amount());
            }
        } else if (!arrived.remove(new Money(early.from(), site, early.amount(), true))) {
            violate(
                    "conserved",
                    name(site) + " deposited " + early.amount() + " from site " + early.from()
                            + ", but no such money has arrived");
        } else if (!recorded.contains(site)) {
            violate(
                    "consistent",
                    name(site) + " deposited " + early.amount() + " before its cut, which " + name(early.from())
                            + " sent after its own, so the snapshot would have that money twice");
        }
    }

    private void cutAt(int site, int balance) {
        if (!asked) {
            violate("fresh", name(site) + " recorded its balance before anybody asked for a snapshot");
        } else if (!recorded.add(site)) {
            violate("consistent", name(site) + " recorded its balance twice");
        } else {
            cut(site, "balance " + balance);
        }
    }

    private void addInTransit(int from, int site, int amount) {
        if (finished.contains(site)) {
            violate("conserved", name(site) + " recorded money in transit after it had finished");
        } else if (from < 1 || from > sites()) {
            violate("conserved", name(site) + " recorded money from site " + from + ", which does not exist");
        } else if (amount != 0) {
            book(from, site, -amount);
            count("inTransit");
            mark(site, "transit", amount + " in transit");
        }
    }

    private void finish(int site) {
        if (!recorded.contains(site)) {
            violate("conserved", name(site) + " finished without having recorded its balance");
        } else if (finished.add(site)) {
            stopWaiting(site, "finish");
            if (finished.size() == sites()) {
                audit();
            }
        }
    }

    private void audit() {
        for (int to = 1; to <= sites(); to++) {
            for (Map.Entry<Integer, Integer> link : missing.get(to).entrySet()) {
                int amount = link.getValue();
                violate(
                        "conserved",
                        "the snapshot has " + Math.abs((long) amount) + (amount > 0 ? " too little" : " too much")
                                + " on the way from " + name(link.getKey()) + " to " + name(to));
                return;
            }
        }
        count("snapshots");
    }

    private void book(int from, int to, int amount) {
        if (missing.get(to).merge(from, amount, Math::addExact) == 0) {
            missing.get(to).remove(from);
        }
    }

    private List<Integer> initiators() {
        return options().isList("initiators")
                ? options().integers("initiators")
                : IntStream.rangeClosed(1, sites()).boxed().toList();
    }
}
