package org.synclab.network.internal;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.engine.UncheckableException;
import org.synclab.network.HandlerFailure;
import org.synclab.network.Machine;
import org.synclab.network.Outside;
import org.synclab.network.Protocol;
import org.synclab.network.Role;
import org.synclab.protocol.spi.Effect;
import org.synclab.protocol.spi.Input;
import org.synclab.protocol.spi.Payload;

/** Runs one site's handlers apart from any world, each on two machines to see that they do the same. It belongs to one thread. */
final class Tryout {
    private final Protocol protocol;
    private final int site;
    private final Runnable surroundings;
    private final UnaryOperator<Payload> sharing;
    private final Machine first;
    private final Machine second;

    /**
     * What a handler has done since its last answer.
     *
     * @param fields the machine's state if the handler has ended, or else null
     * @param failure why it has failed, or null
     */
    record Outcome(
            List<Effect> effects,
            @Nullable Object fields,
            @Nullable String failure) {
        boolean isLike(Outcome other) {
            return effects.equals(other.effects)
                    && Objects.equals(fields, other.fields)
                    && Objects.equals(failure, other.failure);
        }
    }

    /**
     * One that has run nothing yet.
     *
     * @param surroundings see {@link Role#watchSurroundings}
     * @param sharing gives one object for all equal payloads, which is quick to compare
     */
    Tryout(Protocol protocol, int site, Runnable surroundings, UnaryOperator<Payload> sharing) {
        this.protocol = protocol;
        this.site = site;
        this.surroundings = surroundings;
        this.sharing = sharing;
        first = protocol.newMachine(site);
        second = protocol.newMachine(site);
    }

    /** A machine's state, which a check cannot do without. */
    static Object fieldsOf(Machine machine) {
        try {
            return machine.freeze();
        } catch (HandlerFailure unfit) {
            throw new UncheckableException(String.valueOf(unfit.getMessage()));
        }
    }

    /** Takes the handler as far as the answers go. */
    Outcome run(Object fields, Input input, List<Optional<Object>> answers) {
        Outcome outcome = run(first, fields, input, answers);
        surroundings.run();
        if (!outcome.isLike(run(second, fields, input, answers))) {
            throw new UncheckableException(
                    protocol.role(site).name() + " is not deterministic: from one state, it handled " + describe(input)
                            + " in two different ways. Use random(min, max) for chance and timers for time");
        }
        return outcome;
    }

    /** A new machine, as a handler leaves it that fails, or else is halted at so many effects after its last answer. */
    Machine interrupted(Object fields, Input input, List<Optional<Object>> answers, int haltAt) {
        Machine machine = protocol.newMachine(site);
        try {
            play(machine, fields, input, answers, haltAt, new ArrayList<>());
        } catch (HandlerFailure | Outside.Halt expected) {
            // Its fields stay as they are.
        }
        return machine;
    }

    private Outcome run(Machine machine, Object fields, Input input, List<Optional<Object>> answers) {
        List<Effect> effects = new ArrayList<>();
        try {
            // The world ends a site's step at that many effects, but not the referee's.
            play(machine, fields, input, answers, site == 0 ? Integer.MAX_VALUE : protocol.maxEffects() + 1, effects);
            return new Outcome(List.copyOf(effects), fieldsOf(machine), null);
        } catch (HandlerFailure failure) {
            machine.reset();
            return new Outcome(List.copyOf(effects), null, failure.getMessage());
        } catch (Outside.Halt asked) {
            machine.reset();
            return new Outcome(List.copyOf(effects), null, null);
        }
    }

    private void play(
            Machine machine,
            Object fields,
            Input input,
            List<Optional<Object>> answers,
            int haltAt,
            List<Effect> effects) {
        machine.thaw(fields);
        Iterator<Optional<Object>> known = answers.iterator();
        machine.handle(input, effect -> {
            effects.add(shared(effect));
            if (!known.hasNext() && (effect.isQuestion() || effects.size() == haltAt)) {
                throw Outside.Halt.NOW;
            }
            if (effect.isQuestion()) {
                effects.clear();
                return known.next().orElse(null);
            }
            return null;
        });
    }

    private Effect shared(Effect effect) {
        if (effect instanceof Effect.Send(int to, Payload message)) {
            return new Effect.Send(to, sharing.apply(message));
        }
        return effect instanceof Effect.Report(Payload report) ? new Effect.Report(sharing.apply(report)) : effect;
    }

    private static String describe(Input input) {
        return switch (input) {
            case Input.Deliver(int from, Payload message) -> message + " from site " + from;
            case Input.Prompt(String verb) -> verb;
            case Input.Timeout(String name) -> "the timer " + name;
            case Input.Report(int site, Payload report) -> report + " from site " + site;
            default -> input.getClass().getSimpleName().toLowerCase(Locale.ROOT);
        };
    }
}
