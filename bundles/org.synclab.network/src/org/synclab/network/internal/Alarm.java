package org.synclab.network.internal;

import java.util.Comparator;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.network.Verbs;
import org.synclab.protocol.Span;
import org.synclab.protocol.spi.Input;
import org.synclab.protocol.spi.Urgency;

/**
 * A pending timer, prompt or restart. A run tells a replaced alarm from its equal successor by identity.
 *
 * @param site where it rings, or 0 for a site that is drawn once the network is quiet
 * @param verb {@link Verbs#TIMER}, {@link Verbs#PROMPT} or {@link Verbs#RESTART}
 * @param name the timer's name or the prompt's verb
 * @param urgency whether it may wait for a quiet network, keeps no run alive, or need not ring
 * @param delay for site 0, how long after the network falls quiet
 */
record Alarm(int site, String verb, String name, Urgency urgency, Span delay) {
    static final Comparator<Alarm> ORDER = Comparator.comparing(Alarm::verb).thenComparing(Alarm::name);

    boolean is(String otherVerb, String otherName) {
        return verb.equals(otherVerb) && name.equals(otherName);
    }

    Input input() {
        return verb.equals(Verbs.TIMER) ? new Input.Timeout(name) : new Input.Prompt(name);
    }

    /** Spelt out, as {@link Input} explains. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Alarm that
                && site == that.site
                && is(that.verb, that.name)
                && urgency == that.urgency
                && delay.min() == that.delay.min()
                && delay.max() == that.delay.max();
    }

    @Override
    public int hashCode() {
        return name.hashCode() + site;
    }
}
