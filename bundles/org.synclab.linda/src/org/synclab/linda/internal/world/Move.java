package org.synclab.linda.internal.world;

import org.synclab.engine.Step;
import org.synclab.linda.internal.vm.Local;
import org.synclab.linda.internal.vm.Need;

/**
 * The next step of one process.
 *
 * @param local where the process is
 * @param toWait whether it finds no match, and becomes a waiter
 */
public record Move(Identity who, Local local, boolean toWait, int party) implements Step {
    @Override
    public String verb() {
        return toWait ? "wait" : local.need().verb();
    }

    @Override
    public String actor() {
        return who.name();
    }

    @Override
    public Object subject() {
        return local.need().subject();
    }

    @Override
    public String describe() {
        Need need = local.need();
        String action = switch (need) {
            case Need.Put put -> "does out" + put.tuple();
            case Need.Match match -> (toWait ? "waits in " : "does ") + match;
            case Need.Eval eval -> "does an eval by " + eval.subject();
            case Need.Enter enter -> "enters " + enter.region();
            case Need.Leave leave -> "leaves " + leave.region();
            case Need.Sleep sleep -> "wakes";
            default -> "goes on";
        };
        return actor() + " " + action + " at " + local.place();
    }
}
