package org.synclab.linda.internal.reduce;

import java.util.List;
import org.synclab.linda.internal.reduce.Observed.AtRun;
import org.synclab.linda.internal.reduce.Observed.AtSection;
import org.synclab.linda.internal.reduce.Observed.AtTuples;
import org.synclab.linda.internal.reduce.Observed.Look;
import org.synclab.linda.internal.vm.Need;
import org.synclab.linda.internal.vm.Pattern;

/**
 * The one place that says which steps may come before all others. Such a step is always enabled, takes no step away from
 * anybody, leads to the same state whether it comes first or later, and hides nothing that a condition is after. That holds
 * only while nobody is a waiter, and no assertion looks at the whole state.
 *
 * @param polled all that an operation may look for which can tell that a tuple is absent
 * @param looks what the invariants and the probes see before a run ends
 */
record Independence(List<Pattern> polled, List<Look> looks) {
    boolean mayComeFirst(Need step) {
        boolean isFree = switch (step) {
            case Need.Put put -> polled.stream().noneMatch(pattern -> pattern.matches(put.tuple()));
            // An early entry to critical only adds to the crowd that the next one is judged by.
            case Need.Enter enter -> true;
            case Need.Leave leave -> !leave.region().isCritical();
            case Need.Eval eval -> true;
            default -> false;
        };
        return isFree && looks.stream().noneMatch(look -> hides(step, look));
    }

    private static boolean hides(Need step, Look look) {
        return switch (look) {
            case AtTuples at ->
                step instanceof Need.Put put && at.pattern().matchesUnstamped(put.tuple()) && !at.rises();
            case AtSection at ->
                step instanceof Need.Enter enter && enter.region().name().equals(at.name()) && !at.rises()
                        || step instanceof Need.Leave leave
                                && leave.region().name().equals(at.name());
            case AtRun at -> true;
        };
    }
}
