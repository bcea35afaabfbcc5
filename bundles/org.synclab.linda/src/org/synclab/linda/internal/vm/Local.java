package org.synclab.linda.internal.vm;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.language.value.Values;

/** The whole state of one process, stopped at a need. It is immutable. */
public final class Local {
    final Activation top;
    private final Regions regions;
    private final Need need;
    /** Worked out when first asked for. Threads may race to do so. */
    private @Nullable Boolean sleepIsUnseen;

    Local(Activation top, Regions regions, Need need) {
        this.top = top;
        this.regions = regions;
        this.need = need;
    }

    public Need need() {
        return need;
    }

    public Regions regions() {
        return regions;
    }

    /** Whether it is at an {@code in} or a {@code read}. */
    public boolean isAtBlockingOperation() {
        return need instanceof Need.Match match && match.blocks();
    }

    /** The same without the variables that can no longer be read. */
    public Local cleared() {
        Activation clean = top.cleared();
        return clean == top ? this : new Local(clean, regions, need);
    }

    public Outlook outlook() {
        return top.routine.outlookAt(top.pc);
    }

    /** Whether its code, with that of its callers, has a way to a section. */
    public boolean hasSectionAhead() {
        return top.hasSectionAhead;
    }

    /** Whether the innermost loop that it is in has a way out. */
    public boolean isInOpenLoop() {
        return top.loop.hasWayOut();
    }

    /** Whether the innermost loop that it is in does nothing but poll. */
    public boolean isPolling() {
        return top.loop == Repetition.Kind.POLLING;
    }

    /** Whether it is at a sleep that can be skipped, argument and all, without changing any verdict. */
    public boolean maySkipSleep() {
        Boolean known = sleepIsUnseen;
        if (known == null) {
            known = Rehearsal.isUnseen(this);
            sleepIsUnseen = known;
        }
        return known;
    }

    /** Its line in the scenario itself. */
    public int line() {
        return top.line;
    }

    /** Such as "line 7", or "line 3 of buffer.scenario". */
    public String place() {
        return place(top.routine, top.routine.line(top.pc));
    }

    /** The place of the operation that it is at, or else of its loop. */
    public String placeOfSpinning() {
        for (Activation call = top; call != null && !(need instanceof Need.Match); call = call.caller) {
            Repetition loop = call.routine.loopAt(call.pc);
            if (loop != Repetition.NONE) {
                return place(call.routine, loop.line());
            }
        }
        return place();
    }

    private static String place(Routine routine, int line) {
        return "line " + line + (routine.usedFile().isEmpty() ? "" : " of " + routine.usedFile());
    }

    /** The reason of a violation here, which starts with {@code line N:}. */
    public String reason(String problem) {
        String file = top.routine.usedFile();
        return "line " + top.routine.line(top.pc) + ": " + problem + (file.isEmpty() ? "" : " (in " + file + ")");
    }

    /** The variables that are set, as text. Those of a proc are named {@code proc.x}, and are its latest call's. */
    public Map<String, String> variables() {
        Deque<Activation> calls = new ArrayDeque<>();
        Set<Routine> seen = new HashSet<>();
        for (Activation call = top; call != null; call = call.caller) {
            if (seen.add(call.routine)) {
                calls.push(call);
            }
        }
        Map<String, String> variables = new LinkedHashMap<>();
        for (Activation call : calls) {
            String prefix = call.depth == 0 ? "" : call.routine.name() + ".";
            List<String> names = call.routine.variables();
            for (int slot = 0; slot < names.size(); slot++) {
                if (!names.get(slot).isEmpty() && call.cells[slot] != Signal.UNSET) {
                    variables.put(prefix + names.get(slot), Values.literal(call.cells[slot]));
                }
            }
        }
        return variables;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Local local
                && need.equals(local.need)
                && regions.equals(local.regions)
                && top.equals(local.top);
    }

    @Override
    public int hashCode() {
        return (top.hashCode() * 31 + need.hashCode()) * 31 + regions.hashCode();
    }
}
