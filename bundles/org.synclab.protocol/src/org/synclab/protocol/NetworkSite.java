package org.synclab.protocol;

import java.util.List;
import org.synclab.protocol.spi.Effect;

/**
 * A site of an algorithm that no referee judges, such as flooding. The scenario's invariants and expectations say what is right,
 * and the site says when it waits.
 */
@Solves(NetworkReferee.class)
public abstract class NetworkSite extends Site {
    private final RefereeLink referee = linkToReferee(verb -> followCue());

    /** Only the engine creates sites. */
    protected NetworkSite() {}

    /** Called for each of the timeline's lines for this site, such as {@code at 5 cast 2}, in their order. */
    protected void onCue(Cue cue) {
        throw new IllegalStateException("the timeline says '" + cue.verb() + "', so override onCue(Cue) to act on it");
    }

    /** The sites to which this one can send, in order. */
    protected final List<Integer> neighbours() {
        return options().neighbours(id());
    }

    /** The site waits from now on. It is deadlocked if the run ends so, and starves if the run goes on so for ever. */
    protected final void startWaiting() {
        host().perform(new Effect.Await(true));
    }

    /** Ends its wait. */
    protected final void stopWaiting() {
        host().perform(new Effect.Await(false));
    }

    private void followCue() {
        int index = referee.use(new NetworkReferee.Cued(), Integer.class);
        referee.report(new NetworkReferee.Cued());
        onCue(host().setting().script().get(index));
    }
}
