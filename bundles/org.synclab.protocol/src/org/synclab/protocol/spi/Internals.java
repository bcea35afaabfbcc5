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
    private static final MethodHandle OFFSET;
    private static final MethodHandle READ;
    private static final MethodHandle WRITE;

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
            ALLOCATE = unsafe("allocateInstance", Object.class, Class.class);
            OFFSET = unsafe("objectFieldOffset", long.class, Field.class);
            READ = unsafe("getReference", Object.class, Object.class, long.class);
            WRITE = unsafe("putReference", void.class, Object.class, long.class, Object.class);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("this Java does not let SyncLab copy objects; use Java 21 or 25", e);
        }
    }

    private Internals() {}

    /** An instance field, whether private, final or a record's. */
    static final class Slot {
        final Field field;
        /** Serves a reference, which is quick from the start. A field's own handles are slow until Java has made a class for each. */
        private final long offset;

        private volatile @Nullable Boxing boxing;

        private record Boxing(MethodHandle getter, MethodHandle setter) {}

        Slot(Field field) {
            this.field = field;

            try {
                offset = (long) OFFSET.invokeExact(field);
            } catch (Throwable thrown) {
                throw unchecked(thrown);
            }
        }

        boolean isFinal() {
            return Modifier.isFinal(field.getModifiers());
        }

        @Nullable
        Object get(Object owner) {
            try {
                return field.getType().isPrimitive()
                        ? boxing().getter.invokeExact(owner)
                        : READ.invokeExact(checked(owner), offset);
            } catch (Throwable thrown) {
                throw unchecked(thrown);
            }
        }

        void set(Object owner, @Nullable Object value) {
            try {
                if (field.getType().isPrimitive()) {
                    boxing().setter.invokeExact(owner, value);
                } else {
                    Object fitting = field.getType().cast(value);
                    WRITE.invokeExact(checked(owner), offset, fitting);
                }
            } catch (Throwable thrown) {
                throw unchecked(thrown);
            }
        }

        private Boxing boxing() throws ReflectiveOperationException {
            Boxing known = boxing;
            if (known == null) {
                Class<?> owner = field.getDeclaringClass();
                boxing = known = new Boxing(
                        TRUSTED.findGetter(owner, field.getName(), field.getType())
                                .asType(MethodType.genericMethodType(1)),
                        TRUSTED.findSetter(owner, field.getName(), field.getType())
                                .asType(MethodType.methodType(void.class, Object.class, Object.class)));
            }
            return known;
        }

        /** Nothing else keeps an offset from being used on another class. */
        private Object checked(Object owner) {
            return Objects.requireNonNull(field.getDeclaringClass().cast(owner));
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

    private static MethodHandle unsafe(String name, Class<?> result, Class<?>... parameters)
            throws ReflectiveOperationException {
        Class<?> unsafe = Class.forName("jdk.internal.misc.Unsafe", true, null);
        return TRUSTED.findVirtual(unsafe, name, MethodType.methodType(result, parameters))
                .bindTo(readStatic(unsafe.getDeclaredField("theUnsafe")));
    }

    private static RuntimeException unchecked(Throwable thrown) {
        if (thrown instanceof Error error) {
            throw error;
        }
        return thrown instanceof RuntimeException failure ? failure : new IllegalStateException(thrown);
    }
}
