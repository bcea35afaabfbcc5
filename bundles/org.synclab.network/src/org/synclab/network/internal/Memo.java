package org.synclab.network.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.engine.Interner;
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
        final int hash;
        final Map<Input, Reaction> reactions = new ConcurrentHashMap<>(4);
        int id = -1;
        /** The fields as properties see them, once one has asked. */
        volatile @Nullable List<@Nullable Object> shown;

        Local(int site, Object fields) {
            this.site = site;
            this.fields = fields;
            hash = fields.hashCode() + site;
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Local that && site == that.site && fields.equals(that.fields);
        }

        @Override
        public int hashCode() {
            return hash;
        }
    }

    /**
     * Stands for the fields of a handler that did not come to its end, as in the last step of a run with a violation. They may be
     * unfit to be saved, so they are worked out only if a property asks.
     *
     * @param haltAt at how many effects after its last answer the world has halted it, or 0 if it has failed
     */
    private record Interrupted(Local from, Input input, List<Optional<Object>> answers, int haltAt) {}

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

    private Local moved(Local local, Restamping change) {
        return local(
                local.site,
                local.fields instanceof Interrupted cut
                        ? new Interrupted(
                                moved(cut.from, change),
                                cut.input.restamped(change),
                                cut.answers.stream()
                                        .map(answer -> answer.map(change::applyTo))
                                        .toList(),
                                cut.haltAt)
                        : change.applyTo(local.fields));
    }

    private Local fresh(int site) {
        return fresh.computeIfAbsent(site, key -> {
            Object fields = Tryout.fieldsOf(protocol.newMachine(site));
            surroundings.computeIfAbsent(protocol.role(site), Role::watchSurroundings);
            return local(site, fields);
        });
    }

    private Payload shared(Payload message) {
        return payloads.get(payloads.id(message));
    }

    private final class Remembered implements Numbered {
        private Local state;
        private @Nullable Tryout tryout;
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
                    try {
                        answer = outside.perform(effects.get(i));
                    } catch (Outside.Halt halt) {
                        state = local(state.site, new Interrupted(state, input, answers, i + 1));
                        throw halt;
                    }
                }
                Local end = reaction.end();
                String failure = reaction.failure();
                if (end != null) {
                    state = end;
                    return;
                }
                if (failure != null) {
                    state = local(state.site, new Interrupted(state, input, answers, 0));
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
                reaction = learn(input, answers);
                known.put(key, reaction);
            }
            if (measuring) {
                reach += reaches.computeIfAbsent(
                        new Situation(state.id, input, answers),
                        first -> Audit.reachOf(protocol, state.site, state.fields, input, answers));
            }
            return reaction;
        }

        private Tryout tryout() {
            Tryout own = tryout;
            if (own == null) {
                tryout = own = new Tryout(
                        protocol,
                        state.site,
                        Objects.requireNonNull(surroundings.get(protocol.role(state.site))),
                        Memo.this::shared);
            }
            return own;
        }

        private Reaction learn(Input input, List<Optional<Object>> answers) {
            Tryout.Outcome outcome = tryout().run(state.fields, input, answers);
            Object fields = outcome.fields();
            return fields != null
                    ? new Reaction(outcome.effects(), local(state.site, fields), null, Map.of())
                    : new Reaction(outcome.effects(), null, outcome.failure(), new ConcurrentHashMap<>(2));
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
            return moved(locals.get(saved), change).id;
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
                Machine machine = machineIn(local);
                shown = new ArrayList<>();
                for (int i = 0; i < protocol.role(local.site).variables().size(); i++) {
                    shown.add(machine.variable(i));
                }
                local.shown = shown;
            }
            return shown.get(index);
        }

        private Machine machineIn(Local local) {
            if (local.fields instanceof Interrupted cut) {
                return tryout().interrupted(cut.from.fields, cut.input, cut.answers, cut.haltAt);
            }
            Machine machine = protocol.newMachine(local.site);
            machine.thaw(local.fields);
            return machine;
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
