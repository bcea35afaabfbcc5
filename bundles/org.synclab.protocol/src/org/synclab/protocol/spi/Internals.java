package org.synclab.protocol.spi;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles.Lookup;
import java.lang.invoke.MethodType;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.Objects;
import org.eclipse.jdt.annotation.Nullable;

/**
 * Reads and writes any field, and makes objects without their constructors. Nothing less copies a hash table's capacity, a
 * view or a record exactly. It goes through {@code jdk.unsupported} rather than {@code --add-opens}, since a plugin's tests
 * run in a Java that SyncLab does not start.
 */
final class Internals {
    private static final Lookup TRUSTED;
    private static final MethodHandle ALLOCATE;

    static {
        try {
            Class<?> factory = Class.forName("sun.reflect.ReflectionFactory", true, null);
            Constructor<?> lookup = (Constructor<?>) Objects.requireNonNull(
                    factory.getMethod("newConstructorForSerialization", Class.class, Constructor.class)
                            .invoke(
                                    factory.getMethod("getReflectionFactory").invoke(null),
                                    Lookup.class,
                                    Lookup.class.getDeclaredConstructor(Class.class, Class.class, int.class)));
            TRUSTED = (Lookup) Objects.requireNonNull(lookup.newInstance(Object.class, null, -1));
            Class<?> unsafe = Class.forName("sun.misc.Unsafe", true, null);
            ALLOCATE = TRUSTED.findVirtual(unsafe, "allocateInstance", MethodType.methodType(Object.class, Class.class))
                    .bindTo(readStatic(unsafe.getDeclaredField("theUnsafe")));
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("this Java does not let SyncLab copy objects; use Java 21 or 25", e);
        }
    }

    private Internals() {}

    /** An instance field, whether private, final or a record's. */
    static final class Slot {
        final Field field;
        private final MethodHandle getter;
        private final MethodHandle setter;

        Slot(Field field) {
            this.field = field;
            try {
                getter = TRUSTED.findGetter(field.getDeclaringClass(), field.getName(), field.getType())
                        .asType(MethodType.genericMethodType(1));
                setter = TRUSTED.findSetter(field.getDeclaringClass(), field.getName(), field.getType())
                        .asType(MethodType.methodType(void.class, Object.class, Object.class));
            } catch (ReflectiveOperationException e) {
                throw new IllegalStateException(e);
            }
        }

        boolean isFinal() {
            return Modifier.isFinal(field.getModifiers());
        }

        @Nullable
        Object get(Object owner) {
            try {
                return getter.invokeExact(owner);
            } catch (Throwable thrown) {
                throw unchecked(thrown);
            }
        }

        void set(Object owner, @Nullable Object value) {
            try {
                setter.invokeExact(owner, value);
            } catch (Throwable thrown) {
                throw unchecked(thrown);
            }
        }
    }

    static Object allocate(Class<?> type) {
        try {
            return ALLOCATE.invokeExact(type);
        } catch (Throwable thrown) {
            throw unchecked(thrown);
        }
    }

    static @Nullable Object readStatic(Field field) {
        try {
            return TRUSTED.unreflectGetter(field).invoke();
        } catch (Throwable thrown) {
            throw unchecked(thrown);
        }
    }

    private static RuntimeException unchecked(Throwable thrown) {
        if (thrown instanceof Error error) {
            throw error;
        }
        return thrown instanceof RuntimeException failure ? failure : new IllegalStateException(thrown);
    }
}
