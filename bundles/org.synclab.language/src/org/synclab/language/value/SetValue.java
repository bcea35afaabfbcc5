package org.synclab.language.value;

import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.eclipse.jdt.annotation.Nullable;

/**
 * An immutable, sorted set. Sets of sites are by far the most usual, so one of just the ints 0 to 63 is a word of bits;
 * any other is a tree. Like template matching, {@code equals} tells {@code 1} from {@code 1.0}.
 */
public final class SetValue implements Measured {
    /** The set {@code {}}. */
    public static final SetValue EMPTY = new SetValue(0, Tree.EMPTY);

    /** Zero if the tree has the elements. */
    private final long bits;

    private final Tree tree;
    private int hash;

    private SetValue(long bits, Tree tree) {
        this.bits = bits;
        this.tree = tree;
    }

    /** The set of these values; refuses one past the limits. */
    public static SetValue of(Object... elements) {
        SetValue set = EMPTY;
        for (Object element : elements) {
            set = set.with(element);
        }
        return set;
    }

    /** The number of elements. */
    public int size() {
        return Long.bitCount(bits) + tree.size;
    }

    /** Whether an element is {@code ==} to the value. */
    public boolean contains(Object value) {
        return tree.size == 0 ? (bits & bitOfNumber(value)) != 0 : tree.get(value) != null;
    }

    /** The element at a position in the order, counted from 0. */
    public Object get(int position) {
        Objects.checkIndex(position, size());
        if (tree.size > 0) {
            return tree.at(position).key;
        }
        long rest = bits;
        for (int i = 0; i < position; i++) {
            rest &= rest - 1;
        }
        return (long) Long.numberOfTrailingZeros(rest);
    }

    /** The elements in order, as a view. */
    public List<Object> elements() {
        return new Positional(size(), this::get);
    }

    /** This set and one more element. */
    public SetValue with(Object element) {
        long bit = bitOf(element);
        if (bit != 0 && tree.size == 0) {
            return ofBits(bits | bit);
        }
        Tree all = tree;
        for (long rest = bits; rest != 0; rest &= rest - 1) {
            all = all.with((long) Long.numberOfTrailingZeros(rest), Values.NONE);
        }
        return new SetValue(0, all.with(element, Values.NONE));
    }

    /** The union, in time that grows with the other set. */
    public SetValue plus(SetValue other) {
        if (tree.size == 0 && other.tree.size == 0) {
            return ofBits(bits | other.bits);
        }
        SetValue union = size() == 0 ? other : this;
        for (int i = 0; union != other && i < other.size(); i++) {
            union = union.with(other.get(i));
        }
        return union;
    }

    /** The difference, in time that grows with the other set. */
    public SetValue minus(SetValue other) {
        if (tree.size == 0) {
            long gone = other.bits;
            for (int i = 0; i < other.tree.size; i++) {
                gone |= bitOfNumber(other.get(i));
            }
            return ofBits(bits & ~gone);
        }
        Tree rest = tree;
        for (int i = 0; i < other.size(); i++) {
            rest = rest.without(other.get(i));
        }
        return new SetValue(0, rest);
    }

    private SetValue ofBits(long others) {
        return others == bits ? this : others == 0 ? EMPTY : new SetValue(others, Tree.EMPTY);
    }

    /** Zero for a value that has no bit. */
    private static long bitOf(Object value) {
        return value instanceof Long number && number >= 0 && number < Long.SIZE ? 1L << number : 0;
    }

    private static long bitOfNumber(Object value) {
        return value instanceof Double number && number == Math.rint(number) ? bitOf(number.longValue()) : bitOf(value);
    }

    @Override
    public int weight() {
        return Long.bitCount(bits) + tree.weight();
    }

    @Override
    public int depth() {
        return tree.depth();
    }

    @Override
    public int holds() {
        return tree.holds();
    }

    /** Whether both are words of bits, which are equal in every sense or in none. */
    boolean isSmallLike(SetValue other) {
        return tree.size == 0 && other.tree.size == 0;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof SetValue set
                && (isSmallLike(set)
                        ? bits == set.bits
                        : set == this || size() == set.size() && elements().equals(set.elements()));
    }

    @Override
    public int hashCode() {
        int known = hash;
        if (known == 0) {
            for (long rest = bits; rest != 0; rest &= rest - 1) {
                known = Values.mix(known, Long.numberOfTrailingZeros(rest));
            }
            for (int i = 0; i < tree.size; i++) {
                known = Values.mix(known, get(i).hashCode());
            }
            hash = known;
        }
        return known;
    }

    @Override
    public String toString() {
        return elements().stream().map(Values::literal).collect(Collectors.joining(", ", "{", "}"));
    }
}
