package org.synclab.acceptance;

import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Spells out what others' code can rely on in a type, one fact a line. A change that breaks such code changes a line. */
final class Signatures {
    private static final int TELLING =
            Modifier.PUBLIC | Modifier.PROTECTED | Modifier.STATIC | Modifier.FINAL | Modifier.ABSTRACT;

    private Signatures() {}

    /**
     * The facts of the type and its nested types, or none if it is not visible.
     *
     * @param extensible tells the types that others may extend or implement, among those that Java lets them
     */
    static Stream<String> of(Class<?> type, Predicate<Class<?>> extensible) {
        if (!isVisible(type.getModifiers())) {
            return Stream.empty();
        }
        List<String> facts = new ArrayList<>(declaration(type));
        if (!type.isSealed() && !Modifier.isFinal(type.getModifiers()) && extensible.test(type)) {
            // A new method of either sort would break an existing subclass, so each sort shares one line.
            facts.add("demands " + methods(type, Signatures::mustBeGiven));
            facts.add("reserves " + methods(type, method -> Modifier.isFinal(method.getModifiers())));
        }
        visible(type.getDeclaredFields()).map(Signatures::field).forEach(facts::add);
        visible(type.getDeclaredConstructors()).map(Signatures::executable).forEach(facts::add);
        visible(type.getDeclaredMethods()).map(Signatures::executable).forEach(facts::add);
        return Stream.concat(
                facts.stream().map(fact -> type.getName() + ": " + fact.replaceAll("java\\.lang\\.(?=[A-Z])", "")),
                Stream.of(type.getDeclaredClasses()).flatMap(nested -> of(nested, extensible)));
    }

    private static List<String> declaration(Class<?> type) {
        String sort = type.isAnnotation() ? "annotation" : type.isInterface() ? "interface" : "class";
        List<String> facts =
                new ArrayList<>(List.of(modifiers(type.getModifiers()) + sort + variables(type.getTypeParameters())));
        Stream.concat(Stream.ofNullable(type.getGenericSuperclass()), Stream.of(type.getGenericInterfaces()))
                .filter(parent -> parent != Object.class)
                .forEach(parent -> facts.add("is a " + parent.getTypeName()));
        if (type.isRecord()) {
            facts.add(Stream.of(type.getRecordComponents())
                    .map(component -> component.getName())
                    .collect(Collectors.joining(", ", "components ", "")));
        }
        return facts;
    }

    private static boolean mustBeGiven(Method method) {
        return Modifier.isAbstract(method.getModifiers()) && method.getDefaultValue() == null;
    }

    private static List<String> methods(Class<?> type, Predicate<Method> test) {
        return visible(type.getDeclaredMethods())
                .filter(test)
                .map(Method::getName)
                .sorted()
                .toList();
    }

    private static String field(Field field) {
        String text = modifiers(field.getModifiers()) + field.getGenericType().getTypeName() + " " + field.getName();
        boolean inlined = field.getType().isPrimitive() || field.getType() == String.class;
        try {
            return inlined && Modifier.isStatic(field.getModifiers()) && field.trySetAccessible()
                    ? text + " = " + field.get(null)
                    : text;
        } catch (IllegalAccessException e) {
            throw new IllegalStateException(e);
        }
    }

    private static String executable(Executable code) {
        String name = code instanceof Method method
                ? method.getGenericReturnType().getTypeName() + " " + method.getName()
                : "new";
        Object byDefault = code instanceof Method method ? method.getDefaultValue() : null;
        return modifiers(code.getModifiers())
                + variables(code.getTypeParameters())
                + name
                + "(" + names(code.getGenericParameterTypes()) + (code.isVarArgs() ? "...)" : ")")
                + (code.getExceptionTypes().length == 0 ? "" : " throws " + names(code.getGenericExceptionTypes()))
                + (byDefault == null ? "" : " default " + Arrays.deepToString(new Object[] {byDefault}));
    }

    private static String variables(TypeVariable<?>[] variables) {
        return Stream.of(variables)
                .map(variable -> "<" + variable + " extends " + names(variable.getBounds()) + ">")
                .collect(Collectors.joining());
    }

    private static String names(Type[] types) {
        return Stream.of(types).map(Type::getTypeName).collect(Collectors.joining(", "));
    }

    private static String modifiers(int modifiers) {
        return Modifier.toString(modifiers & TELLING) + " ";
    }

    /** Leaves out what every object has, since overriding it or ceasing to breaks nobody. */
    private static <M extends Member> Stream<M> visible(M[] members) {
        return Stream.of(members)
                .filter(member -> isVisible(member.getModifiers()) && !member.isSynthetic())
                .filter(member -> !member.getName().matches("equals|hashCode|toString"));
    }

    private static boolean isVisible(int modifiers) {
        return Modifier.isPublic(modifiers) || Modifier.isProtected(modifiers);
    }
}
