package plugin.agreement;

import org.synclab.protocol.Message;
import org.synclab.protocol.RefereeLink;
import org.synclab.protocol.Site;
import org.synclab.protocol.Solves;

/** A site that must agree with all others on one of the values proposed. */
@Solves(ConsensusReferee.class)
public abstract class ConsensusSite extends Site {
    record Asked() implements Message {}

    record Decided(int value) implements Message {}

    private final RefereeLink referee = linkToReferee(verb -> propose());

    /** Called once at each proposer, and again after it restarts. Others may have decided by then. */
    protected abstract void onPropose(int value);

    /** Decides for good. The same value may be decided again. */
    protected final void decide(int value) {
        referee.report(new Decided(value));
    }

    private void propose() {
        onPropose(referee.use(new Asked(), Integer.class));
    }
}
