package plugin.election;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.synclab.protocol.Hearsay;
import org.synclab.protocol.Kind;
import org.synclab.protocol.Message;
import org.synclab.protocol.Option;
import org.synclab.protocol.Option.Type;
import org.synclab.protocol.Review;
import org.synclab.protocol.WatchfulReferee;

/** Deals the ids, wakes the initiators, and has each live site wait until it has decided for the greatest live id. */
@Kind(
        id = "election",
        title = "Leader election",
        figures = {"leaders", "decisions"},
        unit = "leaders",
        promises = {"greatest", "unique", "informed"},
        events = {"undecided", "decide"})
@Option(
        name = "sites",
        types = Type.INT,
        byDefault = "4",
        min = 1,
        max = 10_000,
        description = "How many sites there are.")
@Option(
        name = "initiators",
        types = Type.INT_LIST,
        choices = "all",
        byDefault = "\"all\"",
        min = 1,
        description = "The sites that wake by themselves.")
@Option(
        name = "ids",
        types = Type.INT_LIST,
        choices = {"any", "rising", "falling"},
        byDefault = "\"any\"",
        min = 1,
        description = "The sites' ids. With \"any\", a run draws their order and a check tries all.")
@Option(
        name = "known",
        types = Type.BOOL,
        byDefault = "false",
        description = "Whether the sites know each other's ids.")
@Option(name = "wake", types = Type.DURATION, byDefault = "0..10", description = "How long an initiator takes to wake.")
final class ElectionReferee extends WatchfulReferee {
    private final List<Integer> ids = new ArrayList<>();

    /** The fact with a site's number is that it exists. */
    private final Hearsay hearsay = new Hearsay(sites());

    private final Set<Integer> down = new TreeSet<>();
    private final Set<Integer> everDown = new TreeSet<>();
    private final Set<Integer> waiting = new TreeSet<>();

    /** The ids that have been the greatest of the live ones, since the news of a change takes time. */
    private final Set<Integer> onceGreatest = new TreeSet<>();

    private int greatest;

    @Override
    protected void review(Review review) {
        if (initiators().isEmpty() || Collections.max(initiators()) > sites()) {
            review.error("initiators", "name at least one site, from 1 to " + sites());
        }
        if (options().isList("ids") && options().integers("ids").size() != sites()) {
            review.error("ids", "give one id for each of the " + sites() + " sites");
        }
    }

    @Override
    protected void onStart() {
        deal();
        IntStream.rangeClosed(1, sites()).forEach(site -> hearsay.witness(site, site));
        findGreatest();
        initiators().forEach(this::wake);
    }

    @Override
    protected Object onUse(int site, Message request) {
        return new ElectionSite.Ids(idOf(site), options().flag("known") ? List.copyOf(ids) : List.of());
    }

    @Override
    protected Optional<Message> onSend(int from, int to, String type) {
        return Optional.of(hearsay.tag(from));
    }

    @Override
    protected void onReceive(int from, int to, Message tag) {
        hearsay.hear(to, tag);
    }

    @Override
    protected void onReport(int site, Message report) {
        int leader = ((ElectionSite.Decided) report).leader();
        String deed = name(site) + " decided for the id " + leader;
        int unheard = unheard(site, leader);
        int rival = leader != idOf(site)
                ? 0
                : live().filter(other -> other != site && idOf(other) == leader && !waiting.contains(other))
                        .findFirst()
                        .orElse(0);
        if (!onceGreatest.contains(leader)) {
            violate("greatest", deed + ", but the greatest of a live site is " + greatest);
        } else if (rival != 0) {
            violate(
                    "unique",
                    name(rival) + " and " + name(site) + " both take themselves for the leader, with the id " + leader);
        } else if (unheard != 0) {
            violate("informed", deed + " by luck: no chain of messages has led to it from " + name(unheard));
        } else if (leader != greatest) {
            await(site);
            wake(site);
        } else if (waiting.remove(site)) {
            count("decisions");
            if (leader == idOf(site)) {
                count("leaders");
                mark(site, "leader", "leader");
            }
            stopWaiting(site, "decide");
        }
    }

    @Override
    protected void onCrash(int site) {
        down.add(site);
        everDown.add(site);
        waiting.remove(site);
        if (findGreatest() || down.containsAll(initiators()) && !waiting.isEmpty()) {
            live().forEach(this::wake);
        }
    }

    @Override
    protected void onRestart(int site) {
        down.remove(site);
        findGreatest();
        await(site);
        wake(site);
    }

    private void deal() {
        if (options().isList("ids")) {
            ids.addAll(options().integers("ids"));
        } else if (options().is("ids", "any")) {
            // So that no id tells by itself that it is the greatest.
            int least = options().flag("known") ? 1 : random(1, 2);
            for (int dealt = 0; dealt < sites(); dealt++) {
                ids.add(random(0, dealt), least + dealt);
            }
        } else {
            IntStream.rangeClosed(1, sites())
                    .forEach(site -> ids.add(options().is("ids", "rising") ? site : sites() + 1 - site));
        }
    }

    /** Says whether it has changed, which voids all decisions. */
    private boolean findGreatest() {
        int before = greatest;
        greatest = live().map(this::idOf).max().orElse(0);
        if (greatest != before && greatest != 0) {
            onceGreatest.add(greatest);
            live().forEach(this::await);
        }
        return greatest != before;
    }

    /** A site whose word the decision needs and lacks, or 0. Any silent one might have a greater id, unless ids are known. */
    private int unheard(int site, int leader) {
        boolean known = options().flag("known");
        return IntStream.rangeClosed(1, sites())
                .filter(other -> !hearsay.knows(site, other))
                .filter(other -> idOf(other) == leader || !known && !everDown.contains(other))
                .findFirst()
                .orElse(0);
    }

    private void await(int site) {
        if (waiting.add(site)) {
            startWaiting(site, "undecided");
        }
    }

    private void wake(int site) {
        prompt(site, "wake", options().span("wake"));
    }

    private int idOf(int site) {
        return ids.get(site - 1);
    }

    private IntStream live() {
        return IntStream.rangeClosed(1, sites()).filter(site -> !down.contains(site));
    }

    private List<Integer> initiators() {
        return options().isList("initiators")
                ? options().integers("initiators")
                : IntStream.rangeClosed(1, sites()).boxed().toList();
    }
}
