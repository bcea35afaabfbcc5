package plugin.agreement;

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
import org.synclab.protocol.Review;
import org.synclab.protocol.Span;

/** Deals the votes, and sees that all decide alike: to commit only on every vote, and to abort only on a no or after a fault. */
@Kind(
        id = "commit",
        title = "Atomic commit",
        figures = {"transactions", "commits", "aborts"},
        unit = "transactions",
        promises = {"agreement", "validity"},
        events = {"vote", "undecided", "decide"})
@Option(
        name = "sites",
        types = Type.INT,
        byDefault = "3",
        min = 1,
        max = 1_000,
        description = "How many sites there are.")
@Option(
        name = "refuse",
        types = Type.INT_LIST,
        choices = "any",
        byDefault = "\"any\"",
        min = 1,
        description = "The sites that vote no. With \"any\", a run draws them and a check tries all.")
final class CommitReferee extends AgreementReferee {
    private static final int COORDINATOR = 1;

    /** The fact with a site's number is its vote. */
    private final Hearsay hearsay = new Hearsay(sites());

    private final Set<Integer> refusing = new TreeSet<>();
    private boolean begun;
    private boolean committed;
    private boolean faulted;

    @Override
    protected void review(Review review) {
        if (options().isList("refuse") && options().integers("refuse").stream().anyMatch(site -> site > sites())) {
            review.error("refuse", "the sites are 1 to " + sites());
        }
    }

    @Override
    protected void onStart() {
        if (options().isList("refuse")) {
            refusing.addAll(options().integers("refuse"));
        } else {
            IntStream.rangeClosed(1, sites()).filter(site -> random(0, 1) == 1).forEach(refusing::add);
        }
        prompt(COORDINATOR, "begin", Span.NONE);
    }

    @Override
    protected Object onUse(int site, Message request) {
        if (!hearsay.knows(site, site)) {
            hearsay.witness(site, site);
            mark(site, "vote", refusing.contains(site) ? "vote no" : "vote yes");
            update(site);
        }
        return !refusing.contains(site);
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
    protected void onLoss(int from, int to, Message tag) {
        faulted = true;
    }

    @Override
    protected void onReport(int site, Message report) {
        if (report instanceof CommitSite.Decided(boolean commit)) {
            judge(site, commit);
        } else {
            begun = true;
            update();
        }
    }

    @Override
    protected void onCrash(int site) {
        faulted = true;
        super.onCrash(site);
    }

    @Override
    protected void onRestart(int site) {
        super.onRestart(site);
        if (site == COORDINATOR && !decided.contains(site)) {
            prompt(site, "begin", Span.NONE);
        }
        update();
    }

    @Override
    boolean isOwed(int site) {
        return hearsay.knows(site, site) || begun && !down.contains(COORDINATOR);
    }

    private void judge(int site, boolean commit) {
        String deed = name(site) + (commit ? " committed" : " aborted");
        int unheard = IntStream.rangeClosed(1, sites())
                .filter(other -> !hearsay.knows(site, other))
                .findFirst()
                .orElse(0);
        if (!decided.isEmpty() && commit != committed) {
            violate(
                    "agreement",
                    deed + ", but " + name(Collections.min(decided)) + " has " + (committed ? "committed" : "aborted"));
        } else if (commit && unheard != 0) {
            violate("validity", deed + ", but cannot know how " + name(unheard) + " votes");
        } else if (commit && !refusing.isEmpty()) {
            violate("validity", deed + ", but " + name(Collections.min(refusing)) + " voted no");
        } else if (!commit && !faulted && refusing.stream().noneMatch(other -> hearsay.knows(site, other))) {
            violate("validity", deed + ", but it knows of no vote against, no site has crashed and no message is lost");
        } else if (decided.add(site)) {
            committed = commit;
            if (decided.size() == 1) {
                count("transactions");
            }
            count(commit ? "commits" : "aborts");
            mark(site, "decide", commit ? "commit" : "abort");
            update(site);
        }
    }
}
