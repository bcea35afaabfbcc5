package org.synclab.live.internal;

import java.util.List;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.protocol.spi.Effect;
import org.synclab.trace.Choice;
import org.synclab.trace.Origin;
import org.synclab.transport.Endpoint;
import org.synclab.transport.links.GroupKey;

/** What passes between the conductor and the hosts of sites. Messages between sites never go this way. */
public sealed interface Note {
    /**
     * To a worker: the scenario, which of how many workers it is, whether the run listens on all addresses, and, if the
     * run uses TLS, the key for the connections between sites.
     */
    record Assignment(
            Origin origin,
            int index,
            int count,
            int spacePort,
            boolean listensEverywhere,
            @Nullable GroupKey key) implements Note {}

    /** From a worker: it has loaded the scenario, or connected to its peers, and its sites can be reached there. */
    record Ready(Endpoint links) implements Note {}

    /** To a worker: where each worker's sites can be reached. */
    record Peers(List<Endpoint> hosts) implements Note {}

    /** The run cannot go on. */
    record Trouble(String reason) implements Note {}

    /**
     * From a site: a step.
     *
     * @param site who takes it
     * @param choice the step, with the draws so far
     * @param marks a fingerprint of each effect so far
     * @param asks whether the site waits for a {@link Ruling} on the rest; otherwise the step is done
     */
    record Report(int site, Choice choice, List<Integer> marks, boolean asks) implements Note {}

    /** What the conductor tells one site. */
    sealed interface Order extends Note {
        /** The site. */
        int site();
    }

    /** The referee has the site act. */
    record Prompt(int site, Choice choice) implements Order {}

    /**
     * What happened at the site in the engine's world, which the real site is to follow.
     *
     * @param site the site
     * @param occasion why
     * @param outcomes one for each effect that took place
     * @param crashes whether the site is down after those
     */
    record Ruling(int site, Occasion occasion, List<Outcome> outcomes, boolean crashes) implements Order {}

    /** Why there is a ruling. */
    enum Occasion {
        START,
        RESTART,
        CRASH,
        /** The step that the site asked about takes place. */
        TAKEN,
        /** It does not: its message is lost, or its timer or prompt is void. */
        SKIPPED
    }

    /**
     * One effect.
     *
     * @param mark its fingerprint
     * @param answer a drawn value, the answer to a use in the {@link Wire}'s form, {@link #DROPPED}, or empty
     */
    record Outcome(int mark, String answer) {
        /** The timeline drops this message. */
        static final String DROPPED = "dropped";

        /** The same for equal effects in every process, and most likely not for different ones. */
        static int markOf(Effect effect) {
            return effect.toString().hashCode();
        }
    }
}
