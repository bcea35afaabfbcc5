package org.synclab.network.internal;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.network.HandlerFailure;
import org.synclab.network.Outside;
import org.synclab.protocol.spi.Effect;
import org.synclab.protocol.spi.Input;

/** Tells what a site would do with an input, as {@link Activation} runs it, without doing it. */
final class Previews {
    private final Net net;
    private final Observed observed;
    private final Map<Question, Preview> known = new HashMap<>();
    private final Map<List<Object>, Integer> outputs = new HashMap<>();

    /**
     * One step of a site.
     *
     * @param state its machine's state afterwards
     * @param waits its own wait afterwards
     * @param output equal for steps that look the same from outside
     * @param silent whether neither another site, nor the referee, nor a property can tell that it happened
     */
    record Preview(int state, boolean waits, int output, boolean silent) {
        /** The handler fails, or asks what only the world can answer. */
        static final Preview OPAQUE = new Preview(-1, false, -1, false);
    }

    private record Question(int state, boolean waits, Input input) {
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Question that
                    && state == that.state
                    && waits == that.waits
                    && input.equals(that.input);
        }

        @Override
        public int hashCode() {
            return input.hashCode() + state * 8191;
        }
    }

    Previews(Net net, Observed observed) {
        this.net = net;
        this.observed = observed;
    }

    Preview of(int site, int state, boolean waits, Input input) {
        Question question = new Question(state, waits, input);
        Preview preview = known.get(question);
        if (preview == null) {
            preview = new Trial(site, waits).run(state, input);
            known.put(question, preview);
        }
        return preview;
    }

    private final class Trial implements Outside {
        private final int site;
        private final Deque<Input> inputs = new ArrayDeque<>();
        private final List<Object> output = new ArrayList<>();
        private boolean waits;
        private boolean silent = true;

        Trial(int site, boolean waits) {
            this.site = site;
            this.waits = waits;
        }

        Preview run(int state, Input input) {
            Numbered machine = net.machines[site];
            int present = machine.save();
            machine.restore(state);
            try {
                for (inputs.add(input); !inputs.isEmpty(); ) {
                    machine.handle(inputs.remove(), this);
                    // A violation may end the step after any of its handlers.
                    output.add(observed.in(site, machine.save()));
                }
                silent &= observed.in(site, state).equals(output.getLast());
                return new Preview(
                        machine.save(), waits, outputs.computeIfAbsent(output, first -> outputs.size()), silent);
            } catch (HandlerFailure | Outside.Halt unknown) {
                return Preview.OPAQUE;
            } finally {
                machine.restore(present);
            }
        }

        @Override
        public @Nullable Object perform(Effect effect) {
            output.add(effect);
            if (output.size() > net.protocol.maxEffects() || effect.isQuestion()) {
                throw Outside.Halt.NOW;
            }
            if (effect instanceof Effect.Send send && send.to() == site) {
                inputs.add(new Input.Deliver(site, send.message()));
            } else if (effect instanceof Effect.Await await) {
                silent &= await.begins() == waits;
                waits = await.begins();
            } else {
                silent &= effect instanceof Effect.Print || effect instanceof Effect.Note;
            }
            return null;
        }
    }
}
