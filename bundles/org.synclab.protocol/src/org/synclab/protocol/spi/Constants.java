package org.synclab.protocol.spi;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.protocol.spi.Snapshot.Constant;

/** The objects that static fields hold, which a copy must point to and not repeat: {@code mine == NONE} stays true. */
final class Constants {
    private static final int MAX_PER_FIELD = 10_000;
    /** The JDK's classes that tell their markers and empty instances by identity. */
    private static final List<Class<?>> JDK = List.of(
            HashSet.class,
            TreeSet.class,
            ArrayList.class,
            EnumMap.class,
            List.of().getClass().getNestHost(),
            Collections.class,
            Collections.reverseOrder().getClass(),
            String.CASE_INSENSITIVE_ORDER.getClass().getNestHost(),
            Optional.class,
            OptionalInt.class,
            OptionalLong.class,
            OptionalDouble.class,
            Throwable.class);

    private final Map<Object, Constant> byObject = new IdentityHashMap<>();
    private final Map<String, Constant> byName = new HashMap<>();

    /** Initialises those of the classes that have such fields. */
    Constants(Code code) {
        List<Class<?>> owners = new ArrayList<>(JDK);
        Stream.of(BigInteger.class, BigDecimal.class).filter(code::compares).forEach(owners::add);
        owners.addAll(code.classes());
        for (Class<?> owner : owners) {
            try {
                for (Field field : owner.getDeclaredFields()) {
                    if (Modifier.isStatic(field.getModifiers())
                            && !field.getType().isPrimitive()
                            && !field.isSynthetic()
                            && !field.getName().startsWith("serial")
                            && (Layout.isJdk(owner) ? Modifier.isFinal(field.getModifiers()) : !code.assigns(field))) {
                        add(owner.getName() + "." + field.getName(), Internals.readStatic(field));
                    }
                }
            } catch (LinkageError | Fuel.Exhausted broken) {
                // A handler that needs the class fails at its own line.
            }
        }
    }

    @Nullable
    Constant of(Object value) {
        return byObject.get(value);
    }

    @Nullable
    Constant named(String name) {
        return byName.get(name);
    }

    private void add(String field, @Nullable Object root) {
        List<@Nullable Object> reached = new ArrayList<>(Collections.singleton(root));
        for (int i = 0; i < Math.min(reached.size(), MAX_PER_FIELD); i++) {
            if (reached.get(i) instanceof Object value && !byObject.containsKey(value)) {
                Constant constant = new Constant(field + "/" + i, value);
                byObject.put(value, constant);
                byName.put(constant.name(), constant);
                reached.addAll(partsOf(value));
            }
        }
    }

    private static List<? extends @Nullable Object> partsOf(Object value) {
        Layout layout = Layout.of(value.getClass());
        if (value instanceof Object[] array) {
            return Arrays.asList(array);
        }
        if (layout.sort == Layout.Sort.UNFIT
                || layout.sort == Layout.Sort.SHARED
                || value instanceof Number
                || value instanceof String) {
            return List.of();
        }
        if (value instanceof Collection || value instanceof Map) {
            return layout.isJdk ? Container.elements(value) : List.of();
        }
        List<@Nullable Object> parts = new ArrayList<>();
        for (Internals.Slot slot : layout.slots()) {
            if (!slot.field.getType().isPrimitive() && slot.field.getDeclaringClass() != Enum.class) {
                parts.add(slot.get(value));
            }
        }
        return parts;
    }
}
