package org.synclab.handlers.internal;

import java.util.function.BiFunction;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.interpreter.Machine;
import org.synclab.interpreter.Request;
import org.synclab.interpreter.Routine;
import org.synclab.language.value.EvaluationException;
import org.synclab.language.value.Values;
import org.synclab.network.HandlerFailure;
import org.synclab.protocol.spi.Effect;
import org.synclab.trace.Sentence;

/** Runs one handler, rule or proc of a site from its start to its end. */
final class Runner extends Machine {
    static final String ENDLESS = "one step computes for more than " + ROUNDS + " rounds; is a loop endless?";

    final InterpretedSite site;
    /** What the routine has come to, if it gives a value. */
    Object result = Values.NONE;
    /** Whether it is still deciding if it fits, and so may have no effect. */
    boolean deciding;

    private boolean probing;

    /** The ends of a routine, each also the instruction that ends it so. */
    enum End implements Request, Request.Halt {
        DONE,
        /** Its template or its condition does not hold. */
        MISFIT,
        /** It fits. Only a probe ends here; any other run goes on into the body. */
        FITS;

        @Override
        public @Nullable Halt need(Machine machine) {
            Runner runner = (Runner) machine;
            runner.deciding = false;
            return this == FITS && !runner.probing ? null : this;
        }

        @Override
        public int[] successors(int pc) {
            return this == FITS ? new int[] {pc + 1} : new int[0];
        }
    }

    /** An instruction that works on the site. It pops its operands, and pushes a result if the action gives one. */
    record Act(int arity, BiFunction<Runner, Object[], @Nullable Object> action) implements Request {
        private static final Object[] NO_OPERANDS = {};

        @Override
        public @Nullable Halt need(Machine machine) {
            Object value = action.apply((Runner) machine, arity == 0 ? NO_OPERANDS : machine.pop(arity));
            if (value != null) {
                machine.push(value);
            }
            return null;
        }
    }

    Runner(InterpretedSite site) {
        this.site = site;
    }

    /**
     * Whether the routine fits those arguments, in which case it has run too, unless this is only a probe.
     *
     * @throws HandlerFailure at a run-time error
     */
    boolean run(Routine routine, Object[] arguments, boolean guarded, boolean probe) {
        deciding = guarded;
        probing = probe;
        try {
            return start(routine, arguments) != End.MISFIT;
        } catch (EvaluationException error) {
            throw failure(error.problem());
        }
    }

    /** A failure at the line where it is, or was last. */
    HandlerFailure failure(String problem) {
        Sentence reason = freeze().reason(problem);
        // A plugin's line is no place in the scenario.
        return site.isInstalled()
                ? new HandlerFailure("in the installed protocol, " + reason.text())
                : new HandlerFailure(reason.text(), reason.place());
    }

    @Override
    protected void show(String text) {
        site.perform(new Effect.Print(text));
    }

    @Override
    protected String endless() {
        return ENDLESS;
    }
}
