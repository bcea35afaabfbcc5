package org.synclab.compiler.internal;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.Stream;
import org.synclab.protocol.spi.Codec;

/** What a type's declaration says about its values. Looking at it initialises no class. */
final class Values {
    private Values() {}

    /** Whether no value of the type can ever change, nor anything that it refers to. */
    static boolean isImmutable(Type type) {
        return isImmutable(type, new HashSet<>());
    }

    private static boolean isImmutable(Type declared, Set<Class<?>> seen) {
        if (!(declared instanceof Class<?> type) || type.isArray()) {
            return false;
        }
        if (type.isPrimitive() || type.getClassLoader() == null) {
            return Codec.isScalar(type) || type == BigInteger.class || type == BigDecimal.class;
        }
        if (!seen.add(type)) {
            return true;
        }
        Class<?> parent = type.getSuperclass();
        return (Modifier.isFinal(type.getModifiers()) || type.isSealed())
                && (parent == null || parent == Object.class || parent == Record.class || isImmutable(parent, seen))
                && subclasses(type).allMatch(subclass -> isImmutable(subclass, seen))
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
