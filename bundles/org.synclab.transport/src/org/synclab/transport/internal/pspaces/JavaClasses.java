package org.synclab.transport.internal.pspaces;

import java.io.Serializable;
import java.lang.reflect.Modifier;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.net.URI;
import java.net.URL;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.Currency;
import java.util.Date;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Properties;
import java.util.Set;
import java.util.Stack;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.UUID;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CopyOnWriteArraySet;
import java.util.concurrent.LinkedBlockingDeque;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.eclipse.jdt.annotation.Nullable;

/** Which Java type is a kind of which, by a table of the JDK's usual ones. No class is loaded because a peer names it. */
final class JavaClasses {
    /** Whether a value is of a type. */
    enum Answer {
        YES,
        NO,
        UNKNOWN;

        static Answer of(boolean truth) {
            return truth ? YES : NO;
        }
    }

    /** Has the supertypes of jSpace's own tuples and templates. */
    private abstract static class Fields implements Iterable<Object>, Serializable {
        private static final long serialVersionUID = 1L;
    }

    private static final Map<String, Class<?>> TABLE = new HashMap<>();

    static {
        Stream.<Class<?>>of(Boolean.class, Byte.class, Character.class, Short.class, Integer.class, Long.class)
                .forEach(JavaClasses::enter);
        Stream.<Class<?>>of(Float.class, Double.class, BigInteger.class, BigDecimal.class, String.class)
                .forEach(JavaClasses::enter);
        Stream.<Class<?>>of(
                        StringBuilder.class,
                        StringBuffer.class,
                        UUID.class,
                        URI.class,
                        URL.class,
                        Date.class,
                        Locale.class,
                        Currency.class,
                        BitSet.class,
                        AtomicBoolean.class,
                        AtomicInteger.class,
                        AtomicLong.class,
                        ArrayList.class,
                        LinkedList.class,
                        Stack.class,
                        ArrayDeque.class,
                        PriorityQueue.class,
                        LinkedHashSet.class,
                        TreeSet.class,
                        LinkedHashMap.class,
                        TreeMap.class,
                        EnumMap.class,
                        Properties.class,
                        ArrayBlockingQueue.class,
                        ConcurrentHashMap.class,
                        ConcurrentLinkedDeque.class,
                        ConcurrentLinkedQueue.class,
                        ConcurrentSkipListMap.class,
                        ConcurrentSkipListSet.class,
                        CopyOnWriteArrayList.class,
                        CopyOnWriteArraySet.class,
                        LinkedBlockingDeque.class,
                        LinkedBlockingQueue.class)
                .forEach(JavaClasses::enter);
        // These classes have no public names.
        Stream.<Object>of(
                        Arrays.asList(),
                        List.of(),
                        List.of(1),
                        Set.of(),
                        Set.of(1),
                        Map.of(),
                        Map.of(1, 1),
                        EnumSet.noneOf(TimeUnit.class),
                        Collections.emptyList(),
                        Collections.emptySet(),
                        Collections.emptyMap(),
                        Collections.singletonList(1),
                        Collections.singleton(1),
                        Collections.singletonMap(1, 1),
                        Collections.unmodifiableList(new ArrayList<>()),
                        Collections.unmodifiableSet(new TreeSet<>()),
                        Collections.unmodifiableMap(new TreeMap<>()),
                        Collections.synchronizedList(new ArrayList<>()))
                .forEach(sample -> enter(sample.getClass()));
        enter(TimeUnit.class);
    }

    private JavaClasses() {}

    private static void enter(@Nullable Class<?> type) {
        if (type != null && TABLE.put(type.getName(), type) == null) {
            enter(type.getSuperclass());
            Stream.of(type.getInterfaces()).forEach(JavaClasses::enter);
        }
    }

    /** Whether a type is one of the program's own, or a rare one of the JDK. */
    static boolean isForeign(String tag) {
        return !tag.startsWith("[") && known(tag) == null;
    }

    /** Whether the table says that a tag is a kind of that type. */
    static boolean is(String tag, Class<?> type) {
        Class<?> own = known(tag);
        return own != null && type.isAssignableFrom(own);
    }

    /**
     * Whether a value with a tag is of the type asked for.
     *
     * @param json how its JSON begins, or nothing; of the foreign types, only enums are strings and only collections arrays
     */
    static Answer isA(String tag, String asked, String json) {
        Class<?> wanted = known(asked);
        if (tag.equals(asked) || wanted == Object.class) {
            return Answer.YES;
        } else if (tag.startsWith("[") && asked.startsWith("[")) {
            return isElementA(tag, asked);
        } else if (tag.startsWith("[") || asked.startsWith("[")) {
            return Answer.of(tag.startsWith("[") && (wanted == Serializable.class || wanted == Cloneable.class));
        } else if (!isForeign(tag)) {
            return Answer.of(wanted != null && wanted != Fields.class && is(tag, wanted));
        }
        return wanted == null ? Answer.UNKNOWN : isForeignA(wanted, json);
    }

    private static Answer isForeignA(Class<?> wanted, String json) {
        Class<?> evident = json.startsWith("\"") ? Enum.class : json.startsWith("[") ? Collection.class : Object.class;
        if (wanted.isAssignableFrom(evident)) {
            return Answer.YES;
        }
        boolean impossible = Modifier.isFinal(wanted.getModifiers())
                || wanted == Fields.class
                || evident == Enum.class && !wanted.isInterface()
                || json.startsWith("{") && (wanted == Enum.class || Collection.class.isAssignableFrom(wanted));
        return impossible ? Answer.NO : Answer.UNKNOWN;
    }

    /** Arrays are named as {@code [I}, {@code [[I} or {@code [Ljava.lang.String;}. */
    private static Answer isElementA(String tag, String asked) {
        int depth = 1;
        while (tag.startsWith("[", depth) && asked.startsWith("[", depth)) {
            depth++;
        }
        String own = tag.substring(depth);
        String wanted = asked.substring(depth);
        return own.length() < 2 || wanted.length() < 2 ? Answer.NO : isA(element(own), element(wanted), "");
    }

    private static String element(String name) {
        return name.startsWith("[")
                ? name
                : name.substring(1, name.length() - 1).replace('[', '?');
    }

    private static @Nullable Class<?> known(String tag) {
        return switch (tag) {
            case "pspace:tuple", "org.jspace.Tuple", "pspace:template", "org.jspace.Template" -> Fields.class;
            default -> TABLE.get(JavaType.named(tag).map(type -> type.className).orElse(tag));
        };
    }
}
