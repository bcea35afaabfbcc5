package plugin.waves;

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
import org.synclab.protocol.Span;
import org.synclab.protocol.WatchfulReferee;

/** Has each site wait for its parent, and the initiator for a decision that follows an event of the wave at every site. */
@Kind(
        id = "wave",
        title = "Waves",
        figures = {"waves", "decisions"},
        unit = "waves",
        promises = {"dependence", "tree"},
        events = {"orphan", "adopt", "undecided", "decide"})
@Option(
        name = "sites",
        types = Type.INT,
        byDefault = "4",
        min = 1,
        max = 10_000,
        description = "How many sites there are.")
@Option(name = "initiator", types = Type.INT, byDefault = "1", min = 1, description = "The site that starts the wave.")
@Option(name = "decides", types = Type.BOOL, byDefault = "true", description = "Whether some site must decide.")
final class WaveReferee extends WatchfulReferee {
    private final int initiator = options().integer("initiator");

    /** The fact with a site's number is that the wave has reached it. */
    private final Hearsay hearsay = new Hearsay(sites());

    private final int[] parents = new int[sites() + 1];
    private final Set<Integer> waiting = new TreeSet<>();
    private boolean decided;

    @Override
    protected void review(Review review) {
        if (initiator > sites()) {
            review.error("initiator", "the sites are 1 to " + sites());
        }
    }

    @Override
    protected void onStart() {
        IntStream.rangeClosed(1, sites()).forEach(this::await);
        prompt(initiator, "initiate", Span.NONE);
    }

    @Override
    protected Optional<Message> onSend(int from, int to, String type) {
        return hearsay.knows(from, initiator) ? Optional.of(hearsay.tag(from)) : Optional.empty();
    }

    @Override
    protected void onReceive(int from, int to, Message tag) {
        hearsay.hear(to, tag);
        hearsay.witness(to, to);
    }

    @Override
    protected void onReport(int site, Message report) {
        if (report instanceof WaveSite.Adopted(int parent)) {
            adopt(site, parent);
        } else if (report instanceof WaveSite.Decided) {
            decide(site);
        } else {
            hearsay.witness(site, site);
            count("waves");
        }
    }

    @Override
    protected void onCrash(int site) {
        waiting.remove(site);
    }

    @Override
    protected void onRestart(int site) {
        await(site);
        if (site == initiator && !hearsay.knows(site, site)) {
            prompt(site, "initiate", Span.NONE);
        }
    }

    private void await(int site) {
        if (site == initiator ? options().flag("decides") && !decided : parents[site] == 0) {
            waiting.add(site);
            startWaiting(site, site == initiator ? "undecided" : "orphan");
        }
    }

    private void adopt(int site, int parent) {
        if (site == initiator) {
            violate("tree", name(site) + " took a parent, but the initiator is the root");
        } else if (parent < 1
                || parent > sites()
                || !options().neighbours(parent).contains(site)) {
            violate("tree", name(site) + " took site " + parent + " as its parent, which has no link to it");
        } else if (!hearsay.knows(site, parent)) {
            violate(
                    "tree",
                    name(site) + " took " + name(parent)
                            + " as its parent, though the wave has not come to it from there");
        } else if (IntStream.iterate(parent, above -> above != 0, above -> parents[above])
                .anyMatch(above -> above == site)) {
            violate("tree", name(site) + " took " + name(parent) + " as its parent, which closes a cycle");
        } else {
            parents[site] = parent;
            if (waiting.remove(site)) {
                stopWaiting(site, "adopt");
            }
        }
    }

    private void decide(int site) {
        IntStream.rangeClosed(1, sites())
                .filter(other -> !hearsay.knows(site, other))
                .findFirst()
                .ifPresentOrElse(
                        other -> violate(
                                "dependence",
                                name(site) + " decided, but cannot know that the wave has reached " + name(other)),
                        () -> accept(site));
    }

    private void accept(int site) {
        decided = true;
        count("decisions");
        boolean ends = waiting.remove(initiator);
        if (!ends || site != initiator) {
            mark(site, "decide", "decide");
        }
        if (ends) {
            stopWaiting(initiator, "decide");
        }
    }
}
