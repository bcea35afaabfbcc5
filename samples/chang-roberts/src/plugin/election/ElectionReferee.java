package plugin.election;

import org.synclab.protocol.Kind;
import org.synclab.protocol.Message;
import org.synclab.protocol.Option;
import org.synclab.protocol.Option.Type;
import org.synclab.protocol.Options;
import org.synclab.protocol.Referee;

/** Wakes the sites, and sees that each decides once, and for the greatest rank. */
@Kind(
        id = "election",
        title = "Leader election",
        figures = {"leaders", "decisions"},
        unit = "leaders",
        promises = "agreement")
@Option(
        name = "sites",
        types = Type.INT,
        byDefault = "4",
        min = 1,
        max = 10_000,
        description = "How many sites there are.")
@Option(
        name = "ranks",
        choices = {"rising", "falling"},
        byDefault = "\"falling\"",
        description = "How the ranks go in the direction that messages travel.")
@Option(name = "wake", types = Type.DURATION, byDefault = "0..10", description = "When each site wakes.")
public final class ElectionReferee extends Referee {
    private final boolean[] waiting = new boolean[sites() + 1];
    private final boolean[] decided = new boolean[sites() + 1];

    static int rank(Options options, int site) {
        return options.is("ranks", "rising") ? site : options.integer("sites") + 1 - site;
    }

    @Override
    protected void onStart() {
        for (int site = 1; site <= sites(); site++) {
            prompt(site, "wake", options().span("wake"));
        }
    }

    @Override
    protected void onReport(int site, Message report) {
        if (report instanceof RingSite.Decided(int leader)) {
            judge(site, leader);
        } else if (!decided[site]) {
            waiting[site] = true;
            startWaiting(site, "wake");
        }
    }

    @Override
    protected void onCrash(int site) {
        waiting[site] = false;
        decided[site] = false;
    }

    private void judge(int site, int leader) {
        if (leader != sites()) {
            violate("agreement", name(site) + " decided for rank " + leader + ", but the greatest is " + sites());
        } else if (decided[site]) {
            violate("agreement", name(site) + " decided twice");
        } else {
            decided[site] = true;
            count("decisions");
            if (rank(options(), site) == leader) {
                count("leaders");
            }
            if (waiting[site]) {
                waiting[site] = false;
                stopWaiting(site, "decide");
            } else {
                mark(site, "decide", "decide");
            }
        }
    }
}
