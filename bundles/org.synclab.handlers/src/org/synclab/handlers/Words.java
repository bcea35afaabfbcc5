package org.synclab.handlers;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.synclab.handlers.internal.JavaValues;
import org.synclab.protocol.Cue;
import org.synclab.protocol.Kind;
import org.synclab.protocol.Site;
import org.synclab.protocol.Solves;

/**
 * What the Java base class of a kind's sites offers a protocol.
 *
 * @param base that class
 * @param events the methods that a handler may stand for, by the handler's name: {@code request} for {@code onRequest}
 * @param functions the methods that it may call, by name
 * @param duties the other abstract methods, for each of which it needs a proc of that name
 */
public record Words(
        Class<?> base,
        SortedMap<String, Method> events,
        SortedMap<String, List<Method>> functions,
        List<Method> duties) {
    /** The language has its own way to say these. */
    private static final Set<String> REPLACED = Set.of(
            "id",
            "sites",
            "others",
            "neighbours",
            "send",
            "broadcast",
            "print",
            "startWaiting",
            "stopWaiting",
            "linkToReferee");

    /** Reads a base class. None of its code runs. */
    public static Words of(Class<?> base) {
        Words words = new Words(base, new TreeMap<>(), new TreeMap<>(), new ArrayList<>());
        Set<List<Object>> seen = new HashSet<>();
        for (Class<?> owner = base; owner != null && owner != Object.class; owner = owner.getSuperclass()) {
            Stream.of(owner.getDeclaredMethods())
                    .filter(method -> (method.getModifiers() & (Modifier.PROTECTED | Modifier.PUBLIC)) != 0
                            && !method.isSynthetic())
                    .sorted(Comparator.comparing(Method::toString))
                    .filter(method -> seen.add(List.of(method.getName(), List.of(method.getParameterTypes()))))
                    .forEach(words::add);
        }
        return words;
    }

    /** Its kind of problem. */
    public Kind kind() {
        return Objects.requireNonNull(
                Objects.requireNonNull(base.getAnnotation(Solves.class)).value().getAnnotation(Kind.class));
    }

    /** What a protocol calls this role where its kind has several: the last word of the class's name, as in {@code client}. */
    public String role() {
        return base.getSimpleName().replaceFirst(".*(?=\\p{Lu})", "").toLowerCase(Locale.ROOT);
    }

    /** Whether the timeline's verbs reach it as cues, so that a handler may have any name. */
    public boolean takesCues() {
        return events.values().stream().anyMatch(Words::isForCues);
    }

    /** Whether the event stands for each of the timeline's verbs. */
    public static boolean isForCues(Method event) {
        return List.of(event.getParameterTypes()).equals(List.of(Cue.class));
    }

    /** Whether the event is the arrival of any message. */
    public static boolean isForMessages(Method event) {
        return event.getName().equals("onMessage");
    }

    /** Whether a parameter of that type takes a function, for which a protocol names a proc. */
    public static boolean takesProc(Class<?> type) {
        return type.isAnnotationPresent(FunctionalInterface.class);
    }

    /** The names of the components of the records that its methods take and give, which are tuples here, each with the indexes that it has. */
    public Map<String, Set<Integer>> members() {
        Map<String, Set<Integer>> members = new TreeMap<>();
        Stream.concat(
                        events.values().stream().filter(event -> !isForCues(event)),
                        functions.values().stream().flatMap(List::stream))
                .flatMap(method ->
                        Stream.concat(Stream.of(method.getParameterTypes()), Stream.of(method.getReturnType())))
                .filter(Class::isRecord)
                .map(Class::getRecordComponents)
                .forEach(parts -> IntStream.range(0, parts.length)
                        .forEach(i -> members.computeIfAbsent(parts[i].getName(), first -> new TreeSet<>())
                                .add(i)));
        return members;
    }

    private void add(Method method) {
        String name = method.getName();
        boolean translates = JavaValues.knows(method.getGenericReturnType())
                && Stream.of(method.getParameters())
                        .allMatch(parameter ->
                                JavaValues.knows(parameter.getParameterizedType()) || takesProc(parameter.getType()));
        if (name.matches("on\\p{Lu}.*") && method.getReturnType() == void.class) {
            if ((method.getModifiers() & (Modifier.FINAL | Modifier.STATIC)) == 0) {
                events.putIfAbsent(Character.toLowerCase(name.charAt(2)) + name.substring(3), method);
            }
        } else if (Modifier.isAbstract(method.getModifiers())) {
            duties.add(method);
        } else if (translates
                && !(REPLACED.contains(name) && method.getDeclaringClass().getPackage() == Site.class.getPackage())) {
            method.setAccessible(true);
            functions.computeIfAbsent(name, first -> new ArrayList<>()).add(method);
        }
    }
}
