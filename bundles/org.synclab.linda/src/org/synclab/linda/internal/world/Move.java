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

    /** Whether it puts a tuple, gets one that is there, or passes a section's border: no other's out can change that. */
    boolean isPlain() {
        return switch (local.need()) {
            case Need.Put put -> true;
            case Need.Match match -> match.blocks() && !toWait;
            case Need.Enter enter -> true;
            case Need.Leave leave -> true;
            default -> false;
        };
    }

    /** Whether this could as well have come before that {@linkplain #isPlain plain} step, and is listed before it. */
    boolean commutesWith(Move earlier) {
        Need before = earlier.local.need();
        boolean independent = switch (local.need()) {
            case Need.Put put -> true;
            case Need.Leave leave -> true;
            case Need.Enter enter -> !enter.region().isCritical() || !(before instanceof Need.Enter);
            case Need.Match match
            when before instanceof Need.Put put -> !match.pattern().matches(put.tuple());
            case Need.Match match
            when before instanceof Need.Match other ->
                // What was read must still be there to read; what was taken left at least the match that this one gets.
                (other.takes() ? isPlain() : !match.takes()) || !match.pattern().overlaps(other.pattern());
            case Need.Match match -> true;
            default -> false;
        };
        return independent && who.compareTo(earlier.who) < 0;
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
