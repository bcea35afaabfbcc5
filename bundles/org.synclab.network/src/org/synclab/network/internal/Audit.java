package org.synclab.network.internal;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.network.HandlerFailure;
import org.synclab.network.Machine;
import org.synclab.network.Outside;
import org.synclab.network.Protocol;
import org.synclab.protocol.spi.Effect;
import org.synclab.protocol.spi.Input;
import org.synclab.protocol.spi.Payload;
import org.synclab.protocol.spi.Restamping;
import org.synclab.protocol.spi.StampMeter;

/** One run of a handler, as far as the known answers take it, to learn its {@linkplain StampMeter reach}. */
final class Audit implements Outside {
    private final int maxEffects;
    private final Iterator<Optional<Object>> answers;
    private final Restamping lending;

    /** All that it did but for the words that only people read, and then its state. */
    private final List<Object> deeds = new ArrayList<>();

    private final List<Object> leftBehind = new ArrayList<>();
    private boolean worded;

    private Audit(int maxEffects, List<Optional<Object>> answers, Restamping lending) {
        this.maxEffects = maxEffects;
        this.answers = answers.iterator();
        this.lending = lending;
    }

    static long reachOf(Protocol protocol, int site, Object fields, Input input, List<Optional<Object>> answers) {
        // Only sites are halted for their many effects.
        int maxEffects = site == 0 ? Integer.MAX_VALUE : protocol.maxEffects();
        StampMeter meter = new StampMeter();
        Audit measured = new Audit(maxEffects, answers, meter::lend);
        measured.run(protocol.newMachine(site), fields, input, meter::measure);
        Restamping collecting = meter::collect;
        measured.leftBehind.forEach(collecting::applyTo);
        if (!meter.isTextTaken()) {
            return meter.reach();
        }
        Audit usual = new Audit(maxEffects, answers, (stamp, time, maker) -> stamp);
        usual.run(protocol.newMachine(site), fields, input, Runnable::run);
        return measured.worded && measured.deeds.equals(usual.deeds) ? meter.reach() : StampMeter.UNBOUNDED;
    }

    private void run(Machine machine, Object fields, Input input, Consumer<Runnable> runner) {
        machine.thaw(lending.applyTo(fields));
        Input lent = switch (input) {
            case Input.Deliver(int from, Payload message) -> new Input.Deliver(from, message.restamped(lending));
            case Input.Report(int site, Payload report) -> new Input.Report(site, report.restamped(lending));
            case Input.Use(int site, Payload request) -> new Input.Use(site, request.restamped(lending));
            case Input.Received(int from, int to, Payload tag) -> new Input.Received(from, to, tag.restamped(lending));
            case Input.Lost(int from, int to, Payload tag) -> new Input.Lost(from, to, tag.restamped(lending));
            case Input.Doubled(int from, int to, Payload tag) -> new Input.Doubled(from, to, tag.restamped(lending));
            default -> input;
        };
        try {
            runner.accept(() -> machine.handle(lent, this));
            leftBehind.add(machine.freeze());
            deeds.add(leftBehind.getLast());
        } catch (HandlerFailure failure) {
            worded = true;
            deeds.add(HandlerFailure.class);
        } catch (Outside.Halt asked) {
            // The rest is audited with the answer.
        }
    }

    @Override
    public @Nullable Object perform(Effect effect) {
        deeds.add(
                switch (effect) {
                    case Effect.Print print -> wordless(new Effect.Print(""));
                    case Effect.Note note -> wordless(new Effect.Note(note.name(), ""));
                    case Effect.Mark mark -> wordless(new Effect.Mark(mark.site(), mark.name(), ""));
                    case Effect.Violate violate -> wordless(new Effect.Violate(violate.promise(), ""));
                    default -> effect;
                });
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
        if (effect.isQuestion() && !answers.hasNext() || deeds.size() > maxEffects) {
            throw Outside.Halt.NOW;
        }
        return effect.isQuestion() ? answers.next().map(lending::applyTo).orElse(null) : null;
    }

    private Effect wordless(Effect effect) {
        worded = true;
        return effect;
    }
}
