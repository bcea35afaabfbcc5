package plugin.election;

import java.util.List;
import org.synclab.protocol.Message;
import org.synclab.protocol.RefereeLink;
import org.synclab.protocol.Site;
import org.synclab.protocol.Solves;

/** A site in an election, which the live site with the greatest id must win. */
@Solves(ElectionReferee.class)
public abstract class ElectionSite extends Site {
    record Enrol() implements Message {}

    /** What a site is told of the ids: those of all sites only if they are known. */
    record Ids(int own, List<Integer> all) {
        @Override
        public String toString() {
            return all.isEmpty() ? Integer.toString(own) : own + " of " + all;
        }
    }

    record Decided(int leader) implements Message {}

    private final RefereeLink referee = linkToReferee(verb -> onWake()).beforeStart(this::enrol);
    private Ids given = new Ids(0, List.of());

    /** Called when this site notices that there is no leader. Others may have noticed before. */
    protected abstract void onWake();

    /** This site's id, which is not its number. It is there from {@link #onStart} on. */
    protected final int myId() {
        if (given.own() == 0) {
            throw new IllegalStateException("a site has no id before it starts, so ask in a handler");
        }
        return given.own();
    }

    /** The id of that site, if the option {@code known} is true. */
    protected final int idOf(int site) {
        if (!options().flag("known")) {
            throw new IllegalStateException("a site knows only its own id, unless the scenario sets known = true");
        }
        if (site < 1 || site > sites()) {
            throw new IllegalArgumentException("there is no site " + site);
        }
        return site == id() ? myId() : given.all().get(site - 1);
    }

    /** The sites to which this one can send, in order. */
    protected final List<Integer> neighbours() {
        return options().neighbours(id());
    }

    /** Accepts the site with that id as the leader. */
    protected final void decide(int leader) {
        referee.report(new Decided(leader));
    }

    private void enrol() {
        given = referee.use(new Enrol(), Ids.class);
    }
}
