package org.synclab.network.internal;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.network.HandlerFailure;
import org.synclab.network.Machine;
import org.synclab.network.Outside;
import org.synclab.network.Protocol;
import org.synclab.protocol.spi.Effect;
import org.synclab.protocol.spi.Input;
import org.synclab.protocol.spi.Restamping;
import org.synclab.protocol.spi.StampMeter;

/** One run of a handler, as far as the known answers take it, to learn its {@linkplain StampMeter reach}. */
final class Audit implements Outside {
    private final int maxEffects;
    private final Iterator<Optional<Object>> answers;
    private final Restamping lending;

    private final List<Object> leftBehind = new ArrayList<>();
    private int effects;

    private Audit(int maxEffects, List<Optional<Object>> answers, Restamping lending) {
        this.maxEffects = maxEffects;
        this.answers = answers.iterator();
        this.lending = lending;
    }

    static long reachOf(Protocol protocol, int site, Object fields, Input input, List<Optional<Object>> answers) {
        // Only sites are halted for their many effects.
        int maxEffects = site == 0 ? Integer.MAX_VALUE : protocol.maxEffects();
        StampMeter meter = new StampMeter();
        Audit audit = new Audit(maxEffects, answers, meter::lend);
        Machine machine = protocol.newMachine(site);
        machine.thaw(audit.lending.applyTo(fields));
        Input lent = input.restamped(audit.lending);
        try {
            meter.measure(protocol.codec().code(), () -> machine.handle(lent, audit));
            audit.leftBehind.add(machine.freeze());
        } catch (HandlerFailure | Outside.Halt over) {
            // After a question, the rest is audited with the answer.
        }
        Restamping collecting = meter::collect;
        audit.leftBehind.forEach(collecting::applyTo);
        return meter.reach();
    }

    @Override
    public @Nullable Object perform(Effect effect) {

        switch (effect) {
            case Effect.Send send -> leftBehind.add(send.message());
            case Effect.Store store -> leftBehind.add(store.value());
            case Effect.Report report -> leftBehind.add(report.report());
            case Effect.Use use -> leftBehind.add(use.request());
            case Effect.Answer answer -> leftBehind.add(answer.value());
            default -> {
                // It carries no value.
            }
        }
        if (effect.isQuestion() && !answers.hasNext() || ++effects > maxEffects) {
            throw Outside.Halt.NOW;
        }
        return effect.isQuestion() ? answers.next().map(lending::applyTo).orElse(null) : null;
    }
}
