package org.synclab.linda.internal.vm;

import java.util.BitSet;
import java.util.List;
import java.util.stream.Stream;
import org.synclab.language.value.TupleValue;
import org.synclab.language.value.Values;

/** The variables that may still be read, and those of which only the type may: a bare {@code x} in a template. */
public final class Liveness {
    private final BitSet values = new BitSet();
    private final BitSet types = new BitSet();

    /** For each instruction, what must be kept while a process is stopped in it. */
    static List<Liveness> of(List<Instruction> code) {
        List<Liveness> before =
                Stream.generate(Liveness::new).limit(code.size()).toList();
        Liveness[] during = new Liveness[code.size()];
        boolean changed = true;
        while (changed) {
            changed = false;
            for (int pc = code.size() - 1; pc >= 0; pc--) {
                Instruction instruction = code.get(pc);
                Liveness kept = new Liveness();
                for (int next : instruction.successors(pc)) {
                    kept.add(before.get(next));
                }
                instruction.writes(kept);
                during[pc] = kept;
                Liveness needed = new Liveness();
                needed.add(kept);
                instruction.reads(needed);
                changed |= before.get(pc).add(needed);
            }
        }
        return List.of(during);
    }

    void overwrite(int slot) {
        values.clear(slot);
        types.clear(slot);
    }

    void read(int slot) {
        values.set(slot);
    }

    void readType(int slot) {
        types.set(slot);
    }

    /** The plainest content that the future cannot tell from this one. */
    Object simplify(int slot, Object content) {
        if (values.get(slot) || content == Signal.UNSET) {
            return content;
        }
        if (!types.get(slot)) {
            return Signal.UNSET;
        }
        return switch (Values.typeOf(content)) {
            case INT -> 0L;
            case FLOAT -> 0.0;
            case BOOL -> false;
            case STRING -> "";
            case TUPLE -> TupleValue.of(0L, 0L);
            case LIST -> Values.listOf();
            case ANY -> content;
        };
    }

    private boolean add(Liveness other) {
        int size = values.cardinality() + types.cardinality();
        values.or(other.values);
        types.or(other.types);
        return values.cardinality() + types.cardinality() > size;
    }
}
