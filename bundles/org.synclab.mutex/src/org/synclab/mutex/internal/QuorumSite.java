package org.synclab.mutex.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.synclab.mutex.MutexSite;
import org.synclab.mutex.Quorums;
import org.synclab.protocol.Draw;
import org.synclab.protocol.Option;
import org.synclab.protocol.Review;

/** What Maekawa's algorithm and its variants share: a site needs a lock from each member of its quorum. */
@Option(
        name = "quorums",
        types = Option.Type.SITE_SETS,
        choices = {"grid", "plane"},
        byDefault = "\"grid\"",
        description = "Whom each site asks: its row and column of a grid, its line of a projective plane (7, 13, 21,"
                + " 31, 57, … sites), or a list with each site's list.")
abstract class QuorumSite extends MutexSite {
    @Draw(Draw.Shape.QUORUM)
    final List<Integer> quorum = new ArrayList<>();

    /** The members whose lock is still missing. */
    @Draw(Draw.Shape.WAITS_FOR)
    final SortedSet<Integer> awaited = new TreeSet<>();

    @Override
    protected void onStart() {
        quorum.addAll(Quorums.of(options(), id()));
    }

    /** Judges the quorums, and states the cost from the messages exchanged with each member but the site itself. */
    final void reviewQuorums(Review review, int leastPerMember, int mostPerMember) {
        admitOneAtATime(review);
        if (limitSites(review, 11_000)) {
            List<List<Integer>> quorums = Quorums.review(options(), review);
            IntStream.range(0, quorums.size())
                    .map(i -> quorums.get(i).size() - (quorums.get(i).contains(i + 1) ? 1 : 0))
                    .average()
                    .ifPresent(members -> review.cost(leastPerMember * members, mostPerMember * members));
        }
    }
}
