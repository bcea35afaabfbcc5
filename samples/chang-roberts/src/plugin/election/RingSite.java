package plugin.election;

import org.synclab.protocol.Message;
import org.synclab.protocol.RefereeLink;
import org.synclab.protocol.Site;
import org.synclab.protocol.Solves;

/** A site on a one-way ring, where the site with the greatest rank is to become the leader. */
@Solves(ElectionReferee.class)
public abstract class RingSite extends Site {
    record Woke() implements Message {}

    record Decided(int leader) implements Message {}

    private final RefereeLink referee = linkToReferee(verb -> wake());

    /** Called when this site notices that there is no leader. Others may have noticed before. */
    protected abstract void onWake();

    /** A number that no other site has. */
    protected final int rank() {
        return ElectionReferee.rank(options(), id());
    }

    /** Sends the message to the next site on the ring. */
    protected final void pass(Message message) {
        send(id() % sites() + 1, message);
    }

    /** Accepts the site of that rank as the leader. */
    protected final void decide(int leader) {
        referee.report(new Decided(leader));
    }

    private void wake() {
        referee.report(new Woke());
        onWake();
    }
}
