package plugin.termination;

import java.util.List;
import org.synclab.protocol.Message;
import org.synclab.protocol.RefereeLink;
import org.synclab.protocol.Site;
import org.synclab.protocol.Solves;

/**
 * A site that watches a computation for its end. Site 1 is active at the start. An active site may send work or turn idle, and
 * any site turns active when work arrives.
 */
@Solves(TerminationReferee.class)
public abstract class DetectorSite extends Site {
    record HasWork() implements Message {}

    record Passed() implements Message {}

    record Withheld() implements Message {}

    record Idle() implements Message {}

    record Announced() implements Message {}

    private final RefereeLink referee = linkToReferee(verb -> step());
    private int helper;

    /** Called when the computation sends work to that neighbour. The handler must {@link #pass} it. */
    protected abstract void onWork(int to);

    /** Called when this site has turned idle. */
    protected abstract void onIdle();

    /** The sites to which this one can send, in order. */
    protected final List<Integer> neighbours() {
        return options().neighbours(id());
    }

    /** Sends the current piece of work as this message, whose arrival makes its receiver active. */
    protected final void pass(Message message) {
        int to = helper;
        if (to == 0) {
            throw new IllegalStateException("pass each piece of work once, in its handler");
        }
        helper = 0;
        referee.jointly(() -> {
            referee.report(new Passed());
            send(to, message);
        });
    }

    /** Declares that every site is idle, and no work is on its way. */
    protected final void announce() {
        referee.report(new Announced());
    }

    private void step() {
        List<Integer> near = referee.use(new HasWork(), Boolean.class) ? neighbours() : List.of();
        int choice = random(0, near.size());
        if (choice == 0) {
            referee.report(new Idle());
            onIdle();
            return;
        }
        helper = near.get(choice - 1);
        onWork(helper);
        if (helper != 0) {
            referee.report(new Withheld());
        }
    }
}
