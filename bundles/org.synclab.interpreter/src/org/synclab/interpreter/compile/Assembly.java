package org.synclab.interpreter.compile;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntConsumer;
import org.eclipse.emf.ecore.EObject;
import org.synclab.interpreter.Instruction;
import org.synclab.interpreter.Label;
import org.synclab.interpreter.Repetition;
import org.synclab.interpreter.Routine;
import org.synclab.language.Positions;

/** The code of one routine while it is being written. */
public final class Assembly {
    private final Routine routine;
    private final List<Instruction> code = new ArrayList<>();
    private final IntArrayList lines = new IntArrayList();
    private final List<Repetition> loops = new ArrayList<>();
    private final IntArrayList released = new IntArrayList();
    private final List<String> variables = new ArrayList<>();
    private final Map<String, Integer> slots = new HashMap<>();

    private Repetition loop = Repetition.NONE;

    Assembly(Routine routine) {
        this.routine = routine;
    }

    /** Adds instructions that stand for the source. An operator's line is that of its sign. */
    public void emit(EObject source, Instruction... instructions) {
        emitAt(Positions.ofName(source).line(), instructions);
    }

    public void emitAt(int line, Instruction... instructions) {
        for (Instruction instruction : instructions) {
            code.add(instruction);
            lines.add(line);
            loops.add(loop);
        }
    }

    /** Emits the code of a loop. */
    void repeating(Repetition inner, Runnable emitter) {
        Repetition outer = loop;
        loop = inner;
        emitter.run();
        loop = outer;
    }

    public void place(Label label) {
        label.place(code.size());
    }

    /** The variable of that name, which is added if it is new. */
    public int slot(String name) {
        return slots.computeIfAbsent(name, this::add);
    }

    public boolean declares(String name) {
        return slots.containsKey(name);
    }

    /** A variable without a name. Its content is left over from its last use, if it was {@linkplain #release released}. */
    public int hiddenSlot() {
        return released.isEmpty() ? add("") : released.popInt();
    }

    /** Lets later code use these hidden variables, so that a call's state does not grow with the number of its loops. */
    void release(int... hidden) {
        released.addElements(released.size(), hidden);
    }

    /** Emits code in which the name stands for a variable of its own, as it does within a quantifier. */
    void shadowing(String name, IntConsumer emitter) {
        int slot = hiddenSlot();
        Integer outer = slots.put(name, slot);
        emitter.accept(slot);
        release(slot);
        if (outer == null) {
            slots.remove(name);
        } else {
            slots.put(name, outer);
        }
    }

    public void finish() {
        routine.define(code, lines.toIntArray(), loops, variables);
    }

    private int add(String name) {
        variables.add(name);
        return variables.size() - 1;
    }
}
