package plugin.agreement;

import org.synclab.protocol.Message;
import org.synclab.protocol.RefereeLink;
import org.synclab.protocol.Site;
import org.synclab.protocol.Solves;

/** A site in a transaction, which all commit or all abort. Site 1 is its coordinator, and has a vote too. */
@Solves(CommitReferee.class)
public abstract class CommitSite extends Site {
    record Begun() implements Message {}

    record Vote() implements Message {}

    record Decided(boolean commit) implements Message {}

    private final RefereeLink referee = linkToReferee(verb -> begin());

    /** Called at site 1 when the transaction is to end, and again if it restarts undecided. */
    protected abstract void onBegin();

    /** Whether this site can commit, which never changes. From the first call on, the site waits for the decision. */
    protected final boolean vote() {
        return referee.use(new Vote(), Boolean.class);
    }

    /** Commits, or else aborts, for good. The same may be decided again. */
    protected final void decide(boolean commit) {
        referee.report(new Decided(commit));
    }

    private void begin() {
        referee.report(new Begun());
        onBegin();
    }
}
