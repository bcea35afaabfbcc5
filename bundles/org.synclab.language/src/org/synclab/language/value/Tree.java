package org.synclab.language.value;

import java.util.List;
import org.eclipse.jdt.annotation.Nullable;

/**
 * An immutable search tree in the {@link Order} of values, behind sets and maps. It is balanced by size, so a change
 * copies only one short path, and an entry can be found by its position too.
 */
final class Tree implements Measured {
    static final Tree EMPTY = new Tree();

    /** Adams's bounds: how many times larger a side may be than the other, and when one rotation is not enough. */
    private static final int IMBALANCE = 3;

    private static final int DOUBLE_ROTATION = 2;

    final Object key;
    final Object value;
    final int size;
    private final Tree left;
    private final Tree right;
    private final int weight;
    private final int depth;
    private final int holds;

    private Tree() {
        key = Values.NONE;
        value = key;
        left = this;
        right = this;
        size = 0;
        weight = 0;
        depth = 1;
        holds = 0;
    }

    private Tree(Tree left, Object key, Object value, Tree right) {
        this.left = left;
        this.key = key;
        this.value = value;
        this.right = right;
        size = left.size + 1 + right.size;
        long total = 1L + left.weight + right.weight + Measured.weightOf(key) + Measured.weightOf(value);
        Measured.requireSize(total);
        weight = (int) total;
        depth = Math.max(
                Math.max(left.depth, right.depth), 1 + Math.max(Measured.depthOf(key), Measured.depthOf(value)));
        Measured.requireDepth(depth);
        holds = left.holds | right.holds | Measured.heldBy(key) | Measured.heldBy(value);
    }

    /** The value at a key, or null. */
    @Nullable
    Object get(Object wanted) {
        for (Tree at = this; at.size > 0; ) {
            int order = Order.compare(wanted, at.key);
            if (order == 0) {
                return at.value;
            }
            at = order < 0 ? at.left : at.right;
        }
        return null;
    }

    /** The node at a position, counted from 0. */
    Tree at(int position) {
        if (position == left.size) {
            return this;
        }
        return position < left.size ? left.at(position) : right.at(position - left.size - 1);
    }

    /** An equal key that is there already stays. */
    Tree with(Object newKey, Object newValue) {
        if (size == 0) {
            if (newKey instanceof RangeValue range) {
                throw new EvaluationException(
                        "a range cannot be an element of a set or a key of a map; for its ints, write {i for i in "
                                + range + "}");
            }
            return new Tree(this, ListValue.own(newKey), ListValue.own(newValue), this);
        }
        int order = Order.compare(newKey, key);
        if (order == 0) {
            return newValue == value ? this : new Tree(left, key, ListValue.own(newValue), right);
        }
        return order < 0 ? between(left.with(newKey, newValue), right) : between(left, right.with(newKey, newValue));
    }

    Tree without(Object oldKey) {
        if (size == 0) {
            return this;
        }
        int order = Order.compare(oldKey, key);
        if (order != 0) {
            return order < 0 ? between(left.without(oldKey), right) : between(left, right.without(oldKey));
        }
        if (right.size == 0) {
            return left;
        }
        Tree next = right.at(0);
        return next.between(left, right.without(next.key));
    }

    /** The keys in order, as a view. */
    List<Object> keys() {
        return new Positional(size, position -> at(position).key);
    }

    /** This node's entry between two trees, which one change may have put out of balance. */
    private Tree between(Tree low, Tree high) {
        if (high.size + 1 > IMBALANCE * (low.size + 1)) {
            Tree inner = high.left;
            return inner.size + 1 < DOUBLE_ROTATION * (high.right.size + 1)
                    ? high.over(over(low, inner), high.right)
                    : inner.over(over(low, inner.left), high.over(inner.right, high.right));
        }
        if (low.size + 1 > IMBALANCE * (high.size + 1)) {
            Tree inner = low.right;
            return inner.size + 1 < DOUBLE_ROTATION * (low.left.size + 1)
                    ? low.over(low.left, over(inner, high))
                    : inner.over(low.over(low.left, inner.left), over(inner.right, high));
        }
        return over(low, high);
    }

    private Tree over(Tree low, Tree high) {
        return low == left && high == right ? this : new Tree(low, key, value, high);
    }

    @Override
    public int weight() {
        return weight;
    }

    @Override
    public int depth() {
        return depth;
    }

    @Override
    public int holds() {
        return holds;
    }
}
