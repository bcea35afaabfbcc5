package org.synclab.mutex;

import org.synclab.protocol.RefereeLink;
import org.synclab.protocol.Review;
import org.synclab.protocol.Site;
import org.synclab.protocol.Solves;

/**
 * One site of a mutual-exclusion algorithm.
 *
 * <p>A site is idle until {@link #onRequest}, waits until it calls {@link #enter}, and is inside until
 * {@link #onRelease}. The scenario decides when it asks and how long it stays; the algorithm decides when it may enter.
 */
@Solves(MutexReferee.class)
public abstract class MutexSite extends Site {
    private final RefereeLink referee = linkToReferee(this::onPrompt);
    private Phase phase = Phase.IDLE;

    /** Only the engine creates sites. */
    protected MutexSite() {}

    /** Called when this site wants to enter. It is waiting already. */
    protected abstract void onRequest();

    /** Called when this site has left the critical section. It is idle already. */
    protected abstract void onRelease();

    /** Enters the critical section. It is a violation if this site is not waiting, or if there is no room. */
    protected final void enter() {
        reach(Phase.INSIDE);
    }

    /** Whether this site is neither waiting nor inside. */
    protected final boolean isIdle() {
        return phase == Phase.IDLE;
    }

    /** Whether this site has asked and has not entered yet. */
    protected final boolean isWaiting() {
        return phase == Phase.WAITING;
    }

    /** Whether this site is in the critical section. */
    protected final boolean isInside() {
        return phase == Phase.INSIDE;
    }

    /** For {@link #review}: warns if the scenario has room for several, since this algorithm lets in only one. */
    protected final void admitOneAtATime(Review review) {
        int k = options().integer("k");
        if (k > 1) {
            review.warn("k", "this algorithm lets in one site at a time; \"k-mutex\" lets in " + k);
        }
    }

    /** For {@link #review}: refuses a scenario with more sites than this algorithm has memory for, or else says true. */
    protected final boolean limitSites(Review review, int most) {
        if (sites() > most) {
            review.error("sites", "this algorithm runs with at most " + most + " sites, not " + sites());
        }
        return sites() <= most;
    }

    private void onPrompt(String verb) {
        if (verb.equals(MutexReferee.REQUEST)) {
            reach(Phase.WAITING);
            onRequest();
        } else {
            reach(Phase.IDLE);
            onRelease();
        }
    }

    private void reach(Phase next) {
        phase = next;
        referee.report(new Phase.Reached(next));
    }
}
