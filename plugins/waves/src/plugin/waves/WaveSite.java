package plugin.waves;

import java.util.List;
import org.synclab.protocol.Message;
import org.synclab.protocol.RefereeLink;
import org.synclab.protocol.Site;
import org.synclab.protocol.Solves;

/** A site of a wave, which spreads from one initiator and leaves a spanning tree behind. */
@Solves(WaveReferee.class)
public abstract class WaveSite extends Site {
    record Initiated() implements Message {}

    record Adopted(int parent) implements Message {}

    record Decided() implements Message {}

    private final RefereeLink referee = linkToReferee(verb -> initiate());

    /** Called once, at the initiator. */
    protected abstract void onInitiate();

    /** The sites to which this one can send, in order. */
    protected final List<Integer> neighbours() {
        return options().neighbours(id());
    }

    /** Takes that neighbour as this site's parent in the tree, in place of any other. */
    protected final void adopt(int parent) {
        referee.report(new Adopted(parent));
    }

    /** Declares that the wave has reached every site. */
    protected final void decide() {
        referee.report(new Decided());
    }

    private void initiate() {
        referee.report(new Initiated());
        onInitiate();
    }
}
