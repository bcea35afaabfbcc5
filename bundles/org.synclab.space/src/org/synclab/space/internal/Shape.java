package org.synclab.space.internal;

import org.synclab.space.Formal;
import org.synclab.space.Template;
import org.synclab.space.Tuple;

/**
 * The parts of a tuple that make up a key, as bit sets of positions. Fields past the 64th are never part of one.
 *
 * @param values the positions whose value counts
 * @param types the positions whose type counts, those of the values included
 */
record Shape(long values, long types) {
    /** Lengths from this one on share a shelf. */
    static final int LONGEST = Long.SIZE;

    static Shape of(Template template) {
        long values = 0;
        long types = 0;
        for (int i = Math.min(template.size(), LONGEST) - 1; i >= 0; i--) {
            Object field = template.get(i);
            values = values << 1 | (field instanceof Formal ? 0 : 1);
            types = types << 1 | (field == Formal.ANY ? 0 : 1);
        }
        return new Shape(values, types);
    }

    /** Whether a template of this shape says all that a key of the other shape needs. */
    boolean covers(Shape other) {
        return (other.values & ~values) == 0 && (other.types & ~types) == 0;
    }

    boolean sameAs(Shape other) {
        return values == other.values && types == other.types;
    }

    int key(Tuple tuple) {
        int hash = 0;
        for (long rest = types; rest != 0; rest &= rest - 1) {
            int position = Long.numberOfTrailingZeros(rest);
            hash = Fields.mix(hash, part(position, tuple.get(position)));
        }
        return hash;
    }

    int key(Template template) {
        int hash = 0;
        for (long rest = types; rest != 0; rest &= rest - 1) {
            int position = Long.numberOfTrailingZeros(rest);
            hash = Fields.mix(hash, part(position, template.get(position)));
        }
        return hash;
    }

    private int part(int position, Object field) {
        if ((values >>> position & 1) != 0) {
            return field.hashCode();
        }
        return (field instanceof Formal formal ? formal : Formal.typeOf(field)).ordinal();
    }
}
