package org.synclab.network;

import org.synclab.trace.Choice;

/**
 * The verbs of a network world's {@link Choice}s. An actor is a site's name. For a message, the actor receives it, the
 * peer sent it, and the subject is its text. The draws are the values of {@code random}, in order.
 */
public final class Verbs {
    /** A message arrives, and is handled unless its link is cut or its receiver is down. */
    public static final String DELIVER = "deliver";

    /** A message is lost. */
    public static final String LOSE = "lose";

    /** A message is doubled; the copy travels right behind it. */
    public static final String DUPLICATE = "duplicate";

    /** The actor's timer fires. The subject is its name. */
    public static final String TIMER = "timer";

    /** The referee has the actor act; the subject is the verb. Without an actor, the first draw is the site's name. */
    public static final String PROMPT = "prompt";

    /** The timeline's next {@link Fault} happens, whose text is the subject. */
    public static final String FAULT = "fault";

    /** The actor crashes, as {@link NetworkSettings#crashes} allows. */
    public static final String CRASH = "crash";

    /** The actor comes back from such a crash. */
    public static final String RESTART = "restart";

    /** Nothing happens: a site waits, and the others choose not to ask. Only a check takes this step, to show starvation. */
    public static final String IDLE = "idle";

    private Verbs() {}
}
