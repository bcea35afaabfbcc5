package org.synclab.compiler.internal;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.Stream;
import org.synclab.protocol.spi.Codec;

/** What a type's declaration says about its values. Looking at it initialises no class. */
final class TypeFacts {
    private TypeFacts() {}

    /** Whether no value of the type can ever change, nor anything that it refers to. */
    static boolean isImmutable(Type type) {
        return isImmutable(type, new HashSet<>());
    }

    /** The same for an object of exactly that class, such as the {@code new Object()} of a lock. */
    static boolean isImmutableInstance(Class<?> type) {
        return type == Object.class
                || (type.getClassLoader() == null ? isImmutable(type) : hasFixedFields(type, new HashSet<>()));
    }

    private static boolean isImmutable(Type declared, Set<Class<?>> seen) {
        if (!(declared instanceof Class<?> type) || type.isArray()) {
            return false;
        }
        if (type.isPrimitive() || type.getClassLoader() == null) {
            return Codec.isScalar(type);
        }
        if (!seen.add(type)) {
            return true;
        }
        return (Modifier.isFinal(type.getModifiers()) || type.isSealed())
                && subclasses(type).allMatch(subclass -> isImmutable(subclass, seen))
                && hasFixedFields(type, seen);
    }

    private static boolean hasFixedFields(Class<?> type, Set<Class<?>> seen) {
        Class<?> parent = type.getSuperclass();
        return (parent == null
                        || parent == Object.class
                        || parent == Record.class
                        || parent == Enum.class
                        || parent.getClassLoader() != null && hasFixedFields(parent, seen))
                && instanceFields(type)
                        .allMatch(field ->
                                Modifier.isFinal(field.getModifiers()) && isImmutable(field.getGenericType(), seen));
    }

    private static Stream<Class<?>> subclasses(Class<?> type) {
        return type.isSealed() ? Arrays.stream(type.getPermittedSubclasses()) : Stream.empty();
    }

    private static Stream<Field> instanceFields(Class<?> type) {
        return Arrays.stream(type.getDeclaredFields()).filter(field -> !Modifier.isStatic(field.getModifiers()));
    }
}
