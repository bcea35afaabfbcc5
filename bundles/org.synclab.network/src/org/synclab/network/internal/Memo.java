package org.synclab.network.internal;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.engine.Interner;
import org.synclab.engine.UncheckableException;
import org.synclab.network.HandlerFailure;
import org.synclab.network.Machine;
import org.synclab.network.Outside;
import org.synclab.network.Protocol;
import org.synclab.network.Role;
import org.synclab.protocol.spi.Effect;
import org.synclab.protocol.spi.Input;
import org.synclab.protocol.spi.Payload;
import org.synclab.protocol.spi.Restamping;
import org.synclab.protocol.spi.StampMeter;

/**
 * What each machine does in each local situation, so that a search runs user code once for each (and once more to see
 * that it does the same again). Shared by the search's threads.
 */
public final class Memo {
    private final Protocol protocol;
    private final Interner<Local> locals = new Interner<>();
    private final Interner<Payload> payloads = new Interner<>();
    private final Map<Integer, Local> fresh = new ConcurrentHashMap<>();
    private final Map<Role, Runnable> surroundings = new ConcurrentHashMap<>();

    private final Map<Situation, Long> reaches = new ConcurrentHashMap<>();

    private record Situation(int local, Input input, List<Optional<Object>> answers) {}

    /** An empty memo. */
    public Memo(Protocol protocol) {
        this.protocol = protocol;
    }

    /** One machine's fields, and how it reacts from there. */
    private static final class Local {
        final int site;
        final Object fields;
        final Map<Input, Reaction> reactions = new ConcurrentHashMap<>(4);
        int id = -1;
        /** The fields as properties see them, once one has asked. */
        volatile @Nullable List<@Nullable Object> shown;

        Local(int site, Object fields) {
            this.site = site;
            this.fields = fields;
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Local that && site == that.site && fields.equals(that.fields);
        }

        @Override
        public int hashCode() {
            return fields.hashCode() + site;
        }
    }

    /** A handler's effects up to its end, its failure, or else a question, whose answers lead further. */
    private record Reaction(
            List<Effect> effects,
            @Nullable Local end,
            @Nullable String failure,
            Map<Optional<Object>, Reaction> further) {}

    /** A machine for that site, or for the referee. */
    public Numbered newMachine(int site) {
        return new Remembered(site);
    }

    private Local local(int site, Object fields) {
        int id = locals.id(new Local(site, fields));
        Local local = locals.get(id);
        local.id = id;
        return local;
    }

    private Local fresh(int site) {
        return fresh.computeIfAbsent(site, key -> {
            Object fields = checked(protocol.newMachine(site)::freeze);
            surroundings.computeIfAbsent(protocol.role(site), Role::watchSurroundings);
            return local(site, fields);
        });
    }

    private Reaction learn(Local from, Input input, List<Optional<Object>> answers) {
        Role role = protocol.role(from.site);
        Reaction first = rehearse(from, input, answers);
        Objects.requireNonNull(surroundings.get(role)).run();
        if (!first.equals(rehearse(from, input, answers))) {
            throw new UncheckableException(role.name() + " is not deterministic: from one state, it handled "
                    + describe(input) + " in two different ways. Use random(min, max) for chance and timers for time");
        }
        return first;
    }

    /** Runs the handler apart from any world, with the answers so far, and keeps what follows the last of them. */
    private Reaction rehearse(Local from, Input input, List<Optional<Object>> answers) {
        Machine machine = protocol.newMachine(from.site);
        machine.thaw(from.fields);
        List<Effect> effects = new ArrayList<>();
        Iterator<Optional<Object>> known = answers.iterator();
        try {
            machine.handle(input, effect -> {
                effects.add(
                        effect instanceof Effect.Send(int to, Payload message)
                                ? new Effect.Send(to, shared(message))
                                : effect);
                boolean asks = effect.isQuestion();
                // The world ends a site's step at that many effects, but not the referee's.
                boolean runsAway = from.site != 0 && effects.size() > protocol.maxEffects();
                if (asks && !known.hasNext() || runsAway) {
                    throw Outside.Halt.NOW;
                }
                if (asks) {
                    effects.clear();
                    return known.next().orElse(null);
                }
                return null;
            });
            return new Reaction(List.copyOf(effects), local(from.site, checked(machine::freeze)), null, Map.of());
        } catch (HandlerFailure failure) {
            return new Reaction(List.copyOf(effects), null, failure.getMessage(), Map.of());
        } catch (Outside.Halt asked) {
            return new Reaction(List.copyOf(effects), null, null, new ConcurrentHashMap<>(2));
        }
    }

    private Payload shared(Payload message) {
        return payloads.get(payloads.id(message));
    }

    private static Object checked(Supplier<Object> fields) {
        try {
            return fields.get();
        } catch (HandlerFailure unfit) {
            throw new UncheckableException(String.valueOf(unfit.getMessage()));
        }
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

    private final class Remembered implements Numbered {
        private Local state;
        private boolean measuring;
        private long reach;

        Remembered(int site) {
            state = fresh(site);
        }

        @Override
        public void handle(Input input, Outside outside) {
            List<Optional<Object>> answers = List.of();
            Reaction reaction = recall(state.reactions, input, input, answers);
            while (true) {
                Object answer = null;
                List<Effect> effects = reaction.effects();
                for (int i = 0; i < effects.size(); i++) {
                    answer = outside.perform(effects.get(i));
                }
                Local end = reaction.end();
                String failure = reaction.failure();
                if (end != null) {
                    state = end;
                    return;
                }
                if (failure != null) {
                    throw new HandlerFailure(failure);
                }
                answers = new ArrayList<>(answers);
                answers.add(Optional.ofNullable(answer));
                reaction = recall(reaction.further(), answers.getLast(), input, answers);
            }
        }

        private <K> Reaction recall(Map<K, Reaction> known, K key, Input input, List<Optional<Object>> answers) {
            Reaction reaction = known.get(key);
            if (reaction == null) {
                reaction = learn(state, input, answers);
                known.put(key, reaction);
            }
            if (measuring) {
                reach += reaches.computeIfAbsent(
                        new Situation(state.id, input, answers),
                        first -> Audit.reachOf(protocol, state.site, state.fields, input, answers));
            }
            return reaction;
        }

        @Override
        public void reset() {
            state = fresh(state.site);
            if (measuring) {
                // The stamps that it starts with are constants.
                StampMeter meter = new StampMeter();
                ((Restamping) meter::collect).applyTo(state.fields);
                reach += meter.reach();
            }
        }

        @Override
        public int restamped(int saved, Restamping change) {
            Local local = locals.get(saved);
            return local(local.site, change.applyTo(local.fields)).id;
        }

        @Override
        public long reach() {
            measuring = true;
            return reach;
        }

        @Override
        public @Nullable Object variable(int index) {
            return variable(state.id, index);
        }

        @Override
        public @Nullable Object variable(int saved, int index) {
            Local local = locals.get(saved);
            List<@Nullable Object> shown = local.shown;
            if (shown == null) {
                Machine machine = protocol.newMachine(local.site);
                machine.thaw(local.fields);
                shown = new ArrayList<>();
                for (int i = 0; i < protocol.role(local.site).variables().size(); i++) {
                    shown.add(machine.variable(i));
                }
                local.shown = shown;
            }
            return shown.get(index);
        }

        @Override
        public int save() {
            return state.id;
        }

        @Override
        public void restore(int saved) {
            reach = 0;
            if (state.id != saved) {
                state = locals.get(saved);
            }
        }
    }
}
