package org.synclab.protocol.spi;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.protocol.LogicalTime;
import org.synclab.protocol.spi.Snapshot.Constant;

/** Copies the fields, messages and stored values of one algorithm into {@linkplain Snapshot snapshots} and back. */
public final class Codec {
    /** For values that belong to no algorithm's code. */
    public static final Codec PLAIN = new Codec(List.of());

    private static final Set<Class<?>> SCALARS = Set.of(
            Integer.class,
            Long.class,
            Boolean.class,
            String.class,
            Double.class,
            Float.class,
            Short.class,
            Byte.class,
            Character.class,
            BigInteger.class,
            BigDecimal.class,
            LogicalTime.class);

    private static final ClassValue<Map<List<Class<?>>, Codec>> KNOWN = new ClassValue<>() {
        @Override
        protected Map<List<Class<?>>, Codec> computeValue(@Nullable Class<?> type) {
            return new ConcurrentHashMap<>();
        }
    };

    private final Code code;
    private final Map<Class<?>, Boolean> needsNoCopy = new ConcurrentHashMap<>();
    private volatile @Nullable Constants constants;

    private Codec(List<Class<?>> classes) {
        code = new Code(classes);
    }

    /** The codec for the algorithm with those classes. It lives as long as the first of them. */
    public static Codec of(List<Class<?>> classes) {
        return KNOWN.get(classes.getFirst()).computeIfAbsent(List.copyOf(classes), Codec::new);
    }

    /** Whether values of that class stand for themselves in a {@link Frozen}. */
    public static boolean isScalar(Class<?> type) {
        return type.isPrimitive()
                || SCALARS.contains(type)
                || Enum.class.isAssignableFrom(type)
                || Verbatim.class.isAssignableFrom(type);
    }

    /** The very object that a literal with that text is. The given one never becomes that. */
    public static String literal(String text) {
        return new String(text).intern();
    }

    /** What is known of the algorithm's classes. */
    public Code code() {
        return code;
    }

    /**
     * Seals a message as it is now.
     *
     * @throws UnfitException if it holds what cannot be copied
     */
    public Payload seal(Object value) {
        return seal(value, null);
    }

    /** The same for a value that stays at that site, and so may refer to it. */
    public Payload seal(Object value, @Nullable Object site) {
        if (value instanceof Verbatim verbatim) {
            return Payload.of(verbatim);
        }
        Boolean shared = needsNoCopy.get(value.getClass());
        if (shared == null) {
            shared = needsNoCopy(value.getClass(), new HashSet<>());
            needsNoCopy.put(value.getClass(), shared);
        }
        return shared ? Payload.sharing(value) : Payload.of(Freezer.copy(this, value, site));
    }

    /**
     * The {@linkplain Fields#of fields} of a site or referee.
     *
     * @throws UnfitException if one holds what cannot be copied
     */
    public Snapshot freezeFields(Object owner) {
        return Freezer.fields(this, owner);
    }

    /** Sets the fields of a site or referee to copies of the frozen ones. */
    public static void thawFields(Snapshot state, Object owner) {
        List<Internals.Slot> slots = Fields.slots(owner.getClass());
        List<@Nullable Object> values = state.thaw(owner);
        for (int i = 0; i < slots.size(); i++) {
            slots.get(i).set(owner, values.get(i));
        }
    }

    /** The constant with that {@linkplain Constant#name name}. */
    public Optional<Constant> constantNamed(String name) {
        return Optional.ofNullable(constants().named(name));
    }

    @Nullable
    Constant constantFor(Object value) {
        return constants().of(value);
    }

    private Constants constants() {
        Constants known = constants;
        return known != null ? known : (constants = new Constants(code));
    }

    /** Records of scalars whose identity nobody sees are passed as they are, which keeps a simulation fast and its trace small. */
    private boolean needsNoCopy(Class<?> type, Set<Class<?>> enclosing) {
        if (type.isPrimitive() || Enum.class.isAssignableFrom(type) || !enclosing.add(type)) {
            return type.isRecord() || isScalar(type);
        }
        return !code.compares(type)
                && (isScalar(type)
                        || type.isRecord()
                                && Fields.of(type).stream().allMatch(field -> needsNoCopy(field.getType(), enclosing)));
    }
}
