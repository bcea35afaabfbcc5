package org.synclab.linda.internal.search;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.interpreter.Machine;
import org.synclab.linda.internal.vm.Local;
import org.synclab.linda.internal.world.Identity;
import org.synclab.linda.internal.world.Move;

/** One process in one local state, with all that has been worked out about it. There is one for each such pair. */
final class Situation {
    static final int UNKNOWN = -1;
    private static final @Nullable Situation[] NOBODY = {};

    final Identity who;
    final Local local;
    final int party;
    final Move move;
    final Move moveToWait;

    /** The number of the tuple that it puts, or of the only one that it can match; otherwise {@link #UNKNOWN}. */
    final int tuple;

    /** Numbers the sections that it is inside; 0 is none. */
    final int regions;

    /** Only those in which a step ends get a number, which keeps the numbers small. Threads may race to set it. */
    int id = UNKNOWN;

    /** What the reductions have worked out. Threads may race to do so. */
    @Nullable
    Boolean comesFirst;

    volatile @Nullable Situation standIn;
    volatile @Nullable Situation[] namesakes = NOBODY;
    private volatile long fingerprint;

    private @Nullable Edge first;
    private volatile @Nullable Map<Object, Edge> others;

    /** Where an answer leads, with the {@link Machine}'s account of the way. */
    record Edge(Object answer, Situation target, int rounds, boolean movedOn) {}

    Situation(Identity who, Local local, int party, int tuple, int regions) {
        this.who = who;
        this.local = local;
        this.party = party;
        this.move = new Move(who, local, false, party);
        this.moveToWait = local.isAtBlockingOperation() ? new Move(who, local, true, party) : move;
        this.tuple = tuple;
        this.regions = regions;
    }

    long fingerprint() {
        if (fingerprint == 0) {
            fingerprint = local.fingerprint();
        }
        return fingerprint;
    }

    /** Edges are immutable, so a thread that does not see one yet merely works it out again. */
    @Nullable
    Edge edge(Object answer) {
        Edge edge = first;
        if (edge == null || edge.answer() == answer || edge.answer().equals(answer)) {
            return edge;
        }
        Map<Object, Edge> more = others;
        return more == null ? null : more.get(answer);
    }

    synchronized void remember(Edge edge) {
        if (first == null) {
            first = edge;
            return;
        }
        Map<Object, Edge> more = others;
        if (more == null) {
            more = new ConcurrentHashMap<>(4);
            others = more;
        }
        more.put(edge.answer(), edge);
    }
}
