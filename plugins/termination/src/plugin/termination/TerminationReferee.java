package plugin.termination;

import java.util.Collections;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.synclab.protocol.Hearsay;
import org.synclab.protocol.Kind;
import org.synclab.protocol.Message;
import org.synclab.protocol.Option;
import org.synclab.protocol.Option.Type;
import org.synclab.protocol.WatchfulReferee;

/** Runs a computation that spreads and dies down, and has site 1 wait until some site announces its end, rightly and knowingly. */
@Kind(
        id = "termination",
        title = "Termination detection",
        figures = {"work", "announcements"},
        unit = "work",
        promises = {"terminated", "informed", "unobtrusive"},
        events = {"running", "active", "idle", "announce"})
@Option(
        name = "sites",
        types = Type.INT,
        byDefault = "3",
        min = 1,
        max = 1_000,
        description = "How many sites there are.")
@Option(
        name = "work",
        types = Type.INT,
        byDefault = "3",
        description = "How many messages the computation sends at most.")
@Option(
        name = "think",
        types = Type.DURATION,
        byDefault = "1..10",
        description = "The time before each step of an active site.")
final class TerminationReferee extends WatchfulReferee {
    private static final int ROOT = 1;

    private record Work(Message heard) implements Message {}

    /** Each time that a site turns idle is a fact. */
    private final Hearsay hearsay = new Hearsay(sites());

    /** How often each site has turned idle, negated by a crash, after which nobody need hear of the last time. */
    private final int[] rests = new int[sites() + 1];

    private final Set<Integer> active = new TreeSet<>();
    private int left = options().integer("work");
    private int inFlight;
    private boolean passing;
    private boolean announced;
    private boolean rootIsDown;

    @Override
    protected void onStart() {
        startWaiting(ROOT, "running");
        activate(ROOT);
    }

    @Override
    protected Object onUse(int site, Message request) {
        return left > 0;
    }

    @Override
    protected Optional<Message> onSend(int from, int to, String type) {
        Message tag = passing ? new Work(hearsay.tag(from)) : hearsay.tag(from);
        passing = false;
        return Optional.of(tag);
    }

    @Override
    protected void onReceive(int from, int to, Message tag) {
        if (tag instanceof Work(Message heard)) {
            inFlight--;
            hearsay.hear(to, heard);
            activate(to);
        } else {
            hearsay.hear(to, tag);
        }
    }

    @Override
    protected void onLoss(int from, int to, Message tag) {
        inFlight -= tag instanceof Work ? 1 : 0;
    }

    @Override
    protected void onDuplicate(int from, int to, Message tag) {
        inFlight += tag instanceof Work ? 1 : 0;
    }

    @Override
    protected void onReport(int site, Message report) {
        switch (report) {
            case DetectorSite.Passed() -> {
                passing = true;
                left--;
                inFlight++;
                count("work");
                prompt(site, "step", options().span("think"));
            }
            case DetectorSite.Idle() -> {
                active.remove(site);
                rests[site] = Math.abs(rests[site]) + 1;
                hearsay.witness(site, lastRest(site));
                mark(site, "idle", "idle");
            }
            case DetectorSite.Announced() -> judge(site);
            default ->
                violate(
                        "unobtrusive",
                        name(site) + " did not pass work on, but a detector must not hold the computation up");
        }
    }

    @Override
    protected void onCrash(int site) {
        active.remove(site);
        rests[site] = -Math.abs(rests[site]);
        rootIsDown |= site == ROOT;
    }

    @Override
    protected void onRestart(int site) {
        rootIsDown &= site != ROOT;
        if (site == ROOT && !announced) {
            startWaiting(ROOT, "running");
        }
    }

    private void activate(int site) {
        if (active.add(site)) {
            mark(site, "active", "active");
            prompt(site, "step", options().span("think"));
        }
    }

    private void judge(int site) {
        String deed = name(site) + " announced the end";
        int unheard = IntStream.rangeClosed(1, sites())
                .filter(other -> rests[other] > 0 && !hearsay.knows(site, lastRest(other)))
                .findFirst()
                .orElse(0);
        if (!active.isEmpty()) {
            violate("terminated", deed + ", but " + name(Collections.min(active)) + " is active");
        } else if (inFlight > 0) {
            violate("terminated", deed + ", but work is on its way");
        } else if (unheard != 0) {
            violate(
                    "informed",
                    deed + " by luck: no chain of messages has led to it from " + name(unheard)
                            + " since that turned idle");
        } else {
            count("announcements");
            boolean ends = !announced && !rootIsDown;
            announced = true;
            if (!ends || site != ROOT) {
                mark(site, "announce", "announce");
            }
            if (ends) {
                stopWaiting(ROOT, "announce");
            }
        }
    }

    private int lastRest(int site) {
        return (rests[site] - 1) * sites() + site;
    }
}
