package org.synclab.linda.internal.vm;

import org.synclab.interpreter.Machine;
import org.synclab.interpreter.Request;
import org.synclab.language.value.EvaluationException;

/** Takes a process from one need to the next. */
public final class ProcessMachine extends Machine {
    private final Printer printer;
    Regions regions = Regions.NONE;

    public ProcessMachine(Printer printer) {
        this.printer = printer;
    }

    Local start(Launch launch) {
        return stop(start(launch.routine(), launch.arguments().toArray()));
    }

    /** Meets the need that a process is stopped at, and runs it to its next. */
    public Local resume(Local local, Object answer) {
        rest();
        if (answer == Signal.WAIT && local.need() instanceof Need.Match match) {
            return new Local(local.top, local.regions(), new Need.Match(match.kind(), match.pattern(), true));
        }
        if (answer == Signal.IDLE) {
            return new Local(local.top, local.regions(), new Need.Idle());
        }
        regions = local.regions();
        try {
            return stop(resume(local.top, local.need(), answer));
        } catch (EvaluationException e) {
            return stop(new Need.Fail(e.problem()));
        }
    }

    @Override
    protected void show(String text) {
        printer.print(text, line());
    }

    @Override
    protected String endless() {
        return Bounds.ENDLESS;
    }

    private Local stop(Request.Halt need) {
        return new Local(freeze(), regions, (Need) need);
    }
}
