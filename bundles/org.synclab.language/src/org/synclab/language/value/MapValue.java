package org.synclab.language.value;

import java.util.List;
import java.util.StringJoiner;
import org.eclipse.jdt.annotation.Nullable;

/** An immutable map, sorted by its keys. Like template matching, {@code equals} tells {@code 1} from {@code 1.0}. */
public final class MapValue implements Measured {
    /** The map {@code {:}}. */
    public static final MapValue EMPTY = new MapValue(Tree.EMPTY);

    private final Tree tree;
    private int hash;

    private MapValue(Tree tree) {
        this.tree = tree;
    }

    /** The map of a key, its value, the next key and so on. Of two values for one key, the later counts. */
    public static MapValue of(Object... keysAndValues) {
        Tree tree = Tree.EMPTY;
        for (int i = 0; i < keysAndValues.length; i += 2) {
            tree = tree.with(keysAndValues[i], keysAndValues[i + 1]);
        }
        return new MapValue(tree);
    }

    /** The number of keys. */
    public int size() {
        return tree.size;
    }

    /** The value at a key, or null if there is no such key. */
    public @Nullable Object get(Object key) {
        return tree.get(key);
    }

    /** The keys in order, as a view. */
    public List<Object> keys() {
        return tree.keys();
    }

    /** The first key, its value, the second key and so on, as a view. */
    public List<Object> keysAndValues() {
        return new Positional(2 * size(), i -> i % 2 == 0 ? tree.at(i / 2).key : tree.at(i / 2).value);
    }

    /** This map with that value at a key, which may be new. */
    public MapValue with(Object key, Object value) {
        return new MapValue(tree.with(key, value));
    }

    /** The entries of both maps; where they share a key, the other's value. */
    public MapValue plus(MapValue other) {
        Tree both = tree;
        for (int i = 0; i < other.size(); i++) {
            Tree entry = other.tree.at(i);
            both = both.with(entry.key, entry.value);
        }
        return new MapValue(both);
    }

    /** This map without those keys. */
    public MapValue minus(SetValue keys) {
        Tree rest = tree;
        for (int i = 0; i < keys.size(); i++) {
            rest = rest.without(keys.get(i));
        }
        return new MapValue(rest);
    }

    @Override
    public int weight() {
        return tree.weight();
    }

    @Override
    public int depth() {
        return tree.depth();
    }

    @Override
    public int holds() {
        return tree.holds();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof MapValue map
                && (tree == map.tree || size() == map.size() && keysAndValues().equals(map.keysAndValues()));
    }

    @Override
    public int hashCode() {
        int known = hash;
        if (known == 0) {
            for (Object part : keysAndValues()) {
                known = Values.mix(known, part.hashCode());
            }
            hash = known;
        }
        return known;
    }

    @Override
    public String toString() {
        StringJoiner text = new StringJoiner(", ", "{", "}").setEmptyValue("{:}");
        for (int i = 0; i < size(); i++) {
            Tree entry = tree.at(i);
            text.add(Values.literal(entry.key) + ": " + Values.literal(entry.value));
        }
        return text.toString();
    }
}
