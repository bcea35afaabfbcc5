package plugin.broadcast;

import java.util.List;
import java.util.Objects;
import org.synclab.protocol.Message;
import org.synclab.protocol.RefereeLink;
import org.synclab.protocol.Site;
import org.synclab.protocol.Solves;

/** A site that passes its application's posts to all sites, itself included, and delivers those of all in some order. */
@Solves(BroadcastReferee.class)
public abstract class BroadcastSite extends Site {
    /**
     * What an application broadcasts.
     *
     * @param sender the site where it comes from
     * @param number counts that site's posts, from 1
     */
    public record Post(int sender, int number) {}

    record Next() implements Message {}

    record Delivered(Post post) implements Message {}

    private final RefereeLink referee = linkToReferee(verb -> post());

    /** Called when this site's application broadcasts. */
    protected abstract void onBroadcast(Post post);

    /** The sites to which this one can send, in order. */
    protected final List<Integer> neighbours() {
        return options().neighbours(id());
    }

    /** Hands a post to this site's application. */
    protected final void deliver(Post post) {
        referee.report(new Delivered(Objects.requireNonNull(post, "a post cannot be null")));
    }

    private void post() {
        onBroadcast(referee.use(new Next(), Post.class));
    }
}
