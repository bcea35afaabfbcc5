package org.synclab.interpreter;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.synclab.language.value.MapValue;
import org.synclab.language.value.SetValue;
import org.synclab.language.value.StampValue;
import org.synclab.language.value.TupleValue;
import org.synclab.language.value.Values;

/**
 * The variables that may still be read, those of which only the type may (a bare {@code x} in a template), and tallies, which
 * are only counted and printed. Most instructions change nothing in it, and so share one.
 *
 * @param bits three for each variable: its value, its type, and its use as a tally
 */
public record Liveness(BigInteger bits) {
    private static final Liveness NONE = new Liveness(BigInteger.ZERO);
    /** A tally below this is years of counting away from an overflow. */
    private static final long SAFE_TALLY = 1L << 62;

    /** For each instruction, what must be kept while a process is stopped in it. */
    static List<Liveness> of(List<Instruction> code) {
        List<Liveness> before = new ArrayList<>(Collections.nCopies(code.size(), NONE));
        Liveness[] during = new Liveness[code.size()];
        boolean changed = true;
        while (changed) {
            changed = false;
            for (int pc = code.size() - 1; pc >= 0; pc--) {
                Instruction instruction = code.get(pc);
                Liveness after = NONE;
                for (int next : instruction.successors(pc)) {
                    after = after.or(before.get(next));
                }
                during[pc] = instruction.writes(after);
                Liveness needed = instruction.reads(during[pc]);
                changed |= !before.set(pc, needed).equals(needed);
            }
        }
        return List.of(during);
    }

    public Liveness overwritten(int slot) {
        return with(3 * slot, false).with(3 * slot + 1, false).with(3 * slot + 2, false);
    }

    Liveness read(int slot) {
        return with(3 * slot, true);
    }

    Liveness typeRead(int slot) {
        return with(3 * slot + 1, true);
    }

    Liveness tallied(int slot) {
        return with(3 * slot + 2, true);
    }

    /** The plainest content that the future cannot tell from this one. */
    Object simplify(int slot, Object content) {
        if (bits.testBit(3 * slot) || content == Unset.VALUE) {
            return content;
        }
        if (bits.testBit(3 * slot + 2)) {
            return content instanceof Long count && count > -SAFE_TALLY && count < SAFE_TALLY ? (Object) 0L : content;
        }
        if (!bits.testBit(3 * slot + 1)) {
            return Unset.VALUE;
        }
        return switch (Values.typeOf(content)) {
            case INT -> 0L;
            case FLOAT -> 0.0;
            case BOOL -> false;
            case STRING -> "";
            case TUPLE -> TupleValue.of(0L, 0L);
            case LIST -> Values.listOf();
            case SET -> SetValue.EMPTY;
            case MAP -> MapValue.EMPTY;
            case STAMP -> new StampValue(0);
            case ANY, SPACE -> content;
        };
    }

    private Liveness with(int bit, boolean set) {
        return bits.testBit(bit) == set ? this : new Liveness(bits.flipBit(bit));
    }

    private Liveness or(Liveness other) {
        return this == NONE || equals(other) ? other : new Liveness(bits.or(other.bits));
    }
}
