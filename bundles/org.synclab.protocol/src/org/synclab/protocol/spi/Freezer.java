package org.synclab.protocol.spi;

import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.protocol.Site;
import org.synclab.protocol.spi.Internals.Slot;
import org.synclab.protocol.spi.Layout.Sort;
import org.synclab.protocol.spi.Snapshot.Constant;
import org.synclab.protocol.spi.Snapshot.Node;
import org.synclab.protocol.spi.Snapshot.Ref;

/**
 * Takes one {@link Snapshot}. An object is saved field by field, the JDK's too, unless a {@link Container}'s list of
 * elements says all that a handler could find out.
 */
final class Freezer {
    private static final int MAX_OBJECTS = 2_000_000;

    private final Codec codec;
    private final Code code;
    private final @Nullable Object site;
    /** Fields come back exactly as they are, whereas a copy gets hash tables of its own and loses its views. */
    private final boolean isCopy;
    /** Whether collections keep their very nodes and counters, because something points into them. */
    private final boolean verbatim;

    private final List<Reached> reached = new ArrayList<>();
    private final Map<Object, Ref> refs = new IdentityHashMap<>(8);
    private final List<Map<?, ?>> listedMaps = new ArrayList<>();
    private boolean holdsCursor;
    private boolean holdsEntry;
    private String place = "";

    private record Reached(Object object, @Nullable Object holder, String place) {}

    private Freezer(Codec codec, @Nullable Object site, boolean isCopy, boolean verbatim) {
        this.codec = codec;
        this.code = codec.code();
        this.site = site;
        this.isCopy = isCopy;
        this.verbatim = verbatim;
    }

    static Snapshot fields(Codec codec, Object site) {
        return take(verbatim -> new Freezer(codec, site, false, verbatim), freezer -> {
            List<@Nullable Object> parts = new ArrayList<>();
            for (Slot slot : Fields.slots(site.getClass())) {
                freezer.place = slot.field.getName();
                Object value = slot.get(site);
                parts.add(slot.field.getType().isPrimitive() ? value : freezer.part(value, null));
            }
            return parts;
        });
    }

    /** The value may refer to that site, and to no other. */
    static Snapshot copy(Codec codec, Object value, @Nullable Object site) {
        return take(
                verbatim -> new Freezer(codec, site, true, verbatim),
                freezer -> Collections.singletonList(freezer.part(value, null)));
    }

    private static Snapshot take(Function<Boolean, Freezer> freezers, Function<Freezer, List<@Nullable Object>> roots) {
        return Fuel.aside(() -> {
            Freezer freezer = freezers.apply(false);
            Snapshot snapshot = freezer.follow(roots.apply(freezer));
            if (!freezer.pointsIntoACollection()) {
                return snapshot;
            }
            freezer = freezers.apply(true);
            return freezer.follow(roots.apply(freezer));
        });
    }

    private Snapshot follow(List<@Nullable Object> roots) {
        List<Node> nodes = new ArrayList<>();
        nodes.add(new Node(Object.class, false, roots));
        for (int i = 0; i < reached.size(); i++) {
            place = reached.get(i).place;
            nodes.add(node(reached.get(i).object, reached.get(i).holder));
        }
        return new Snapshot(List.copyOf(nodes));
    }

    private boolean pointsIntoACollection() {
        return holdsCursor
                || holdsEntry
                        && listedMaps.stream()
                                .anyMatch(map -> map.entrySet().stream().anyMatch(refs::containsKey));
    }

    private @Nullable Object part(@Nullable Object value, @Nullable Object holder) {
        if (value == null || value instanceof Enum || value instanceof Class) {
            return value;
        }
        if (value == site) {
            return new Ref(0);
        }
        Class<?> type = value.getClass();
        boolean compared = code.compares(type);
        if (Codec.isScalar(type) && (!compared || isCanonical(value))) {
            return value;
        }
        Layout layout = Layout.of(type);
        boolean hasIdentity = compared || layout.sort != Sort.VALUE;
        boolean mayChange = type.isArray() || value instanceof Collection || value instanceof Map;
        if ((hasIdentity || layout.isJdk)
                && !(isCopy && mayChange)
                && codec.constantFor(value) instanceof Constant constant) {
            return constant;
        }
        if (layout.sort == Sort.SHARED) {
            return new Constant("", value);
        }
        if (layout.sort == Sort.UNFIT) {
            throw unfit(
                    value instanceof Site
                            ? "the site itself, as a lambda does that uses one of its fields or methods; send the values instead"
                            : "an object of the class " + type.getName() + ", which cannot be copied");
        }
        if (hasIdentity && refs.get(value) instanceof Ref known) {
            return known;
        }
        if (reached.size() == MAX_OBJECTS) {
            throw unfit("more than " + MAX_OBJECTS + " objects");
        }
        reached.add(
                new Reached(isCopy && Container.isNameless(value) ? Container.detached(value) : value, holder, place));
        Ref ref = new Ref(reached.size());
        if (hasIdentity) {
            refs.put(value, ref);
        }
        return ref;
    }

    private Node node(Object object, @Nullable Object holder) {
        Class<?> type = object.getClass();
        Layout layout = Layout.of(type);
        holdsCursor |= layout.sort == Sort.CURSOR;
        holdsEntry |= object instanceof Map.Entry;
        if (layout.container instanceof Container container && canList(container, object)) {
            List<@Nullable Object> parts = container.parts(object, isCopy);
            if (object instanceof Map<?, ?> map) {
                listedMaps.add(map);
            }
            if (!(object instanceof CharSequence)) {
                for (int i = 0; i < parts.size(); i++) {
                    parts.set(i, part(parts.get(i), object));
                }
            }
            return new Node(type, true, parts);
        }
        List<@Nullable Object> parts = new ArrayList<>();
        if (object instanceof int[] numbers) {
            for (int number : numbers) {
                parts.add(number);
            }
        } else if (type.isArray()) {
            boolean primitive = type.getComponentType().isPrimitive();
            for (int i = 0; i < Array.getLength(object); i++) {
                parts.add(primitive ? Array.get(object, i) : part(Array.get(object, i), object));
            }
        }
        Object source = isAsNew(object, holder) ? new HashMap<>() : object;
        for (Slot slot : layout.slots()) {
            Object value = slot.get(source);
            if (slot.field.getType().isPrimitive()) {
                parts.add(!verbatim && Layout.isChangeCount(slot) ? (Object) 0 : value);
            } else {
                // Java gives an inner class its site, whether it needs that or not.
                boolean leftBehind = site == null
                        && value instanceof Site
                        && slot.field.getName().startsWith("this$");
                parts.add(leftBehind ? null : part(value, object));
            }
        }
        return new Node(type, false, parts);
    }

    private boolean canList(Container container, Object object) {
        return switch (container) {
            case STRING, STRING_BUILDER, STRING_BUFFER, SKIP_LIST -> true;
            case TREE_MAP -> !verbatim && (isCopy || Keys.anyShapeWillDo((TreeMap<?, ?>) object, code));
            case LINKED_HASH_MAP ->
                !verbatim && (isCopy || Keys.areAllFound((Map<?, ?>) object))
                        || !Keys.keepTheirHashes((Map<?, ?>) object);
            case HASH_MAP, HASHTABLE, CONCURRENT_HASH_MAP ->
                !verbatim && isCopy || !Keys.keepTheirHashes((Map<?, ?>) object);
            default -> !verbatim;
        };
    }

    /** An emptied table differs from one that was never used only to {@code putAll}, which may make the latter smaller. */
    private boolean isAsNew(Object object, @Nullable Object holder) {
        if (object.getClass() != HashMap.class) {
            return false;
        }
        Layout layout = Layout.of(HashMap.class);
        return !verbatim
                && ((Map<?, ?>) object).isEmpty()
                && (holder instanceof HashSet || !code.putsAll())
                && layout.slot("table").get(object) instanceof Object[] table
                && table.length == 16
                && Float.valueOf(0.75f).equals(layout.slot("loadFactor").get(object));
    }

    /** Whether it is the one object that a literal or boxing gives for its value. */
    private static boolean isCanonical(Object scalar) {
        Object canonical = switch (scalar) {
            case String text -> Codec.literal(text);
            case Boolean flag -> Boolean.valueOf(flag.booleanValue());
            case Byte number -> Byte.valueOf(number.byteValue());
            case Short number -> Short.valueOf(number.shortValue());
            case Character letter -> Character.valueOf(letter.charValue());
            case Integer number -> Integer.valueOf(number.intValue());
            case Long number -> Long.valueOf(number.longValue());
            default -> Boolean.FALSE;
        };
        return canonical == scalar;
    }

    private UnfitException unfit(String what) {
        return new UnfitException((isCopy ? "the value" : "the field " + place) + " holds " + what);
    }
}
