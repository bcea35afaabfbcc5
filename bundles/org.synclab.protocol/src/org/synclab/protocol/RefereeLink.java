package org.synclab.protocol;

import java.util.Objects;
import org.synclab.protocol.spi.Effect;
import org.synclab.protocol.spi.Host;
import org.synclab.protocol.spi.Payload;

/**
 * A site's line to the {@link Referee}. Only the kind's base class has it, so an algorithm can neither forge a report
 * nor make two effects one.
 */
public final class RefereeLink {
    private final Host host;

    private Runnable preparation = () -> {};

    RefereeLink(Host host) {
        this.host = host;
    }

    /**
     * Has some code run before each {@link Site#onStart} and {@link Site#onRestart}, whatever the algorithm does in those. Call it
     * in the field's initializer.
     *
     * @return this link
     */
    public RefereeLink beforeStart(Runnable code) {
        preparation = code;
        return this;
    }

    void prepare() {
        preparation.run();
    }

    /** Tells the referee that something happened here; see {@link Referee#onReport}. */
    public void report(Message report) {
        host.perform(new Effect.Report(host.codec().seal(report)));
    }

    /** Uses a resource that all sites share, and returns its answer; see {@link Referee#onUse}. */
    public <T> T use(Message request, Class<T> answerType) {
        Payload answer = (Payload)
                Objects.requireNonNull(host.perform(new Effect.Use(host.codec().seal(request))));
        return answerType.cast(answer.open());
    }

    /** Runs code between whose effects no crash can fall. */
    public void jointly(Runnable effects) {
        host.perform(new Effect.Join(true));
        effects.run();
        host.perform(new Effect.Join(false));
    }
}
