package org.synclab.protocol.spi;

import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.protocol.LogicalTime;
import org.synclab.protocol.spi.Internals.Slot;

/**
 * An immutable copy of some objects and of all that they reach, equal to another if no handler could tell the two apart.
 * A part of a node is null, a {@linkplain Codec#isScalar scalar}, a class, a {@link Ref} or a {@link Constant}.
 *
 * @param nodes the objects in the order in which they were reached, after a first node with a site's fields or a message
 */
public record Snapshot(List<Node> nodes) implements Restamping.Holder {
    /**
     * One object.
     *
     * @param type its class
     * @param listed whether the parts are a collection's elements rather than its fields
     * @param parts what it holds
     */
    public record Node(Class<?> type, boolean listed, List<@Nullable Object> parts) {
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Node that && type == that.type && listed == that.listed && parts.equals(that.parts);
        }

        @Override
        public int hashCode() {
            return mix(type.getName().hashCode(), parts);
        }
    }

    /** Points to a node. The first stands for the site itself. */
    public record Ref(int node) {
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Ref that && node == that.node;
        }

        @Override
        public int hashCode() {
            return ~node;
        }
    }

    /**
     * An object that is never copied, such as what a static field holds.
     *
     * @param name how another process finds it, or empty if it cannot
     * @param value the object itself
     */
    public record Constant(String name, Object value) {
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Constant that && value == that.value;
        }

        @Override
        public int hashCode() {
            return name.hashCode();
        }
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Snapshot that && nodes.equals(that.nodes);
    }

    @Override
    public int hashCode() {
        return mix(0, nodes);
    }

    @Override
    public Snapshot restamped(Restamping change) {
        List<Node> changed = new ArrayList<>(nodes.size());
        for (Node node : nodes) {
            List<@Nullable Object> parts = new ArrayList<>(node.parts);
            parts.replaceAll(part -> part == null ? null : change.applyTo(part));
            changed.add(new Node(node.type, node.listed, parts));
        }
        return new Snapshot(List.copyOf(changed));
    }

    /** New copies of the first node's parts. No constructor runs, and no comparator. */
    List<@Nullable Object> thaw(@Nullable Object site) {
        @Nullable Object[] objects = new @Nullable Object[nodes.size()];
        objects[0] = site;
        for (int i = 1; i < objects.length; i++) {
            objects[i] = create(nodes.get(i));
        }
        List<Runnable> hashing = new ArrayList<>();
        for (int i = objects.length - 1; i > 0; i--) {
            Node node = nodes.get(i);
            Object object = Objects.requireNonNull(objects[i]);
            List<@Nullable Object> parts = resolve(node, objects);
            if (!node.listed) {
                setFields(object, parts);
            } else if (container(node).hashes()) {
                hashing.add(() -> container(node).fill(object, parts));
            } else {
                container(node).fill(object, parts);
            }
        }
        if (!hashing.isEmpty()) {
            Fuel.aside(() -> {
                hashing.forEach(Runnable::run);
                return hashing;
            });
        }
        return resolve(nodes.getFirst(), objects);
    }

    private static Object create(Node node) {
        if (node.listed) {
            return container(node).create(node.parts);
        }
        if (Layout.of(node.type).sort == Layout.Sort.UNFIT) {
            throw new IllegalArgumentException("an object of the class " + node.type.getName() + " cannot be copied");
        }
        return node.type.isArray()
                ? Array.newInstance(node.type.getComponentType(), node.parts.size())
                : Internals.allocate(node.type);
    }

    private static Container container(Node node) {
        return Objects.requireNonNull(Layout.of(node.type).container);
    }

    private static void setFields(Object object, List<@Nullable Object> parts) {
        List<Slot> slots = Layout.of(object.getClass()).slots();
        if (object instanceof int[] numbers) {
            Arrays.setAll(numbers, i -> (Integer) Objects.requireNonNull(parts.get(i)));
        } else if (object.getClass().isArray()) {
            for (int i = 0; i < parts.size(); i++) {
                Array.set(object, i, parts.get(i));
            }
        } else if (slots.size() != parts.size()) {
            throw new IllegalArgumentException(object.getClass().getName() + " has other fields in this Java");
        }
        for (int i = 0; i < slots.size(); i++) {
            slots.get(i).set(object, parts.get(i));
        }
    }

    private static List<@Nullable Object> resolve(Node node, @Nullable Object[] objects) {
        @Nullable Object[] parts = node.parts.toArray();
        for (int i = 0; i < parts.length; i++) {
            Object part = parts[i];
            parts[i] = part instanceof Ref ref
                    ? objects[ref.node]
                    : part instanceof Constant constant ? constant.value : part;
        }
        return Arrays.<@Nullable Object>asList(parts);
    }

    private static int mix(int seed, List<?> parts) {
        int hash = seed;
        for (Object part : parts) {
            // Small ints abound, and would collide under the usual factor of 31.
            int own = part instanceof LogicalTime stamp
                    ? Long.hashCode(Restamping.timeOf(stamp))
                    : Objects.hashCode(part);
            hash = (hash + own) * 0x9E3779B1;
            hash ^= hash >>> 15;
        }
        return hash;
    }
}
