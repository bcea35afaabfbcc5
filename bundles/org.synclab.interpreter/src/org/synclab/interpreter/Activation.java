package org.synclab.interpreter;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.language.value.Values;
import org.synclab.trace.Place;
import org.synclab.trace.Sentence;

/** One call of a routine, stopped in an instruction. It is immutable, and shares its callers with its successors. */
public final class Activation {
    final Routine routine;
    final int pc;

    /** The variables, and then the operands. */
    final Object[] cells;

    final @Nullable Activation caller;
    final int depth;
    /** Its line in the scenario itself. */
    final int line;

    /** That of the innermost loop around it, be that in a caller. */
    final Repetition.Kind loop;

    final boolean hasSectionAhead;

    private final boolean cleared;
    private int hash;

    Activation(Routine routine, int pc, Object[] cells, @Nullable Activation caller, boolean cleared) {
        this.routine = routine;
        this.pc = pc;
        this.cells = cells;
        this.caller = caller;
        this.depth = caller == null ? 0 : caller.depth + 1;
        this.line = scenarioLine(routine, pc, caller);
        this.cleared = cleared;
        this.loop = loopKind(routine, pc, caller);
        Outlook outlook = routine.outlookAt(pc);
        this.hasSectionAhead = outlook.enters() || outlook.returns() && caller != null && caller.hasSectionAhead;
    }

    static Repetition.Kind loopKind(Routine routine, int pc, @Nullable Activation caller) {
        Repetition.Kind own = routine.loopAt(pc).kind();
        return own == Repetition.Kind.NONE && caller != null ? caller.loop : own;
    }

    /** The same without what can no longer be read. Calls nest deeply, so nothing here recurses. */
    public Activation cleared() {
        if (cleared) {
            return this;
        }
        Deque<Activation> dirty = new ArrayDeque<>();
        Activation clean = this;
        while (clean != null && !clean.cleared) {
            dirty.push(clean);
            clean = clean.caller;
        }
        for (Activation call : dirty) {
            Object[] kept = call.cells.clone();
            Liveness live = call.routine.liveDuring(call.pc);
            for (int slot = 0; slot < call.routine.variables().size(); slot++) {
                kept[slot] = live.simplify(slot, kept[slot]);
            }
            clean = new Activation(call.routine, call.pc, kept, clean, true);
        }
        return Objects.requireNonNull(clean);
    }

    /** The line in the scenario itself: within a used file, that of the call which led there. */
    static int scenarioLine(Routine routine, int pc, @Nullable Activation caller) {
        if (routine.usedFile().isEmpty()) {
            return routine.line(pc);
        }
        return caller == null ? 0 : caller.line;
    }

    public int line() {
        return line;
    }

    public Repetition.Kind loop() {
        return loop;
    }

    /** Whether its code, with that of its callers, has a way to a section. */
    public boolean hasSectionAhead() {
        return hasSectionAhead;
    }

    public Outlook outlook() {
        return routine.outlookAt(pc);
    }

    /** Where it is. */
    public Place place() {
        return place(routine.line(pc));
    }

    /** The place of the innermost loop around it, or else its own. */
    public Place placeOfLoop() {
        for (Activation call = this; call != null; call = call.caller) {
            Repetition around = call.routine.loopAt(call.pc);
            if (around != Repetition.NONE) {
                return call.place(around.line());
            }
        }
        return place();
    }

    private Place place(int at) {
        return new Place(routine.usedFile(), at);
    }

    /** The reason of a violation here, which starts with {@code line N:}. */
    public Sentence reason(String problem) {
        String file = routine.usedFile();
        return new Sentence(
                "line " + routine.line(pc) + ": " + problem + (file.isEmpty() ? "" : " (in " + file + ")"), place());
    }

    /** The variables that are set, as text. Those of a proc are named {@code proc.x}, and are its latest call's. */
    public Map<String, String> variables() {
        Deque<Activation> calls = new ArrayDeque<>();
        Set<Routine> seen = new HashSet<>();
        for (Activation call = this; call != null; call = call.caller) {
            if (seen.add(call.routine)) {
                calls.push(call);
            }
        }
        Map<String, String> variables = new LinkedHashMap<>();
        for (Activation call : calls) {
            String prefix = call.depth == 0 ? "" : call.routine.name() + ".";
            List<String> names = call.routine.variables();
            for (int slot = 0; slot < names.size(); slot++) {
                if (!names.get(slot).isEmpty() && call.cells[slot] != Unset.VALUE) {
                    variables.put(prefix + names.get(slot), Values.literal(call.cells[slot]));
                }
            }
        }
        return variables;
    }

    /** Unlike {@link Arrays#hashCode}, this keeps the points of a grid of small numbers apart, and is the same in every run. */
    public static int hash(Object[] values) {
        int hash = values.length;
        for (Object value : values) {
            int own = value instanceof Enum<?> constant ? ~constant.ordinal() : value.hashCode();
            hash = Integer.rotateLeft((hash + own) * 0x9E3779B9, 13);
        }
        return hash;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        if (!(other instanceof Activation that) || depth != that.depth) {
            return false;
        }
        Activation a = this;
        Activation b = that;
        while (a != b && a != null && b != null) {
            if (a.routine != b.routine || a.pc != b.pc || !Arrays.equals(a.cells, b.cells)) {
                return false;
            }
            a = a.caller;
            b = b.caller;
        }
        return true;
    }

    @Override
    public int hashCode() {
        if (hash == 0) {
            Deque<Activation> unknown = new ArrayDeque<>(2);
            Activation known = this;
            for (; known != null && known.hash == 0; known = known.caller) {
                unknown.push(known);
            }
            int chain = known == null ? 0 : known.hash;
            for (Activation call : unknown) {
                chain = (chain * 31 + call.routine.number()) * 1021 + call.pc + hash(call.cells);
                call.hash = chain;
            }
        }
        return hash;
    }
}
