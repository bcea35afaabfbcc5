package org.synclab.protocol.spi;

import java.io.PrintStream;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Enumeration;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Spliterator;
import java.util.regex.Pattern;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.protocol.Options;
import org.synclab.protocol.Referee;
import org.synclab.protocol.RefereeLink;
import org.synclab.protocol.Site;
import org.synclab.protocol.spi.Internals.Slot;

/** How the objects of one class are copied. */
final class Layout {
    enum Sort {
        /** It can change, or {@code equals} can tell it from its copy, so it always matters who shares it. */
        ENTITY,
        /** Only {@code ==} can tell it from its copy. */
        VALUE,
        /** An iterator or a sublist, which depends on the very nodes and counters of its collection. */
        CURSOR,
        /** It holds no state, and is passed as it is. */
        SHARED,
        UNFIT
    }

    private static final Pattern PLAIN_JDK = Pattern.compile("""
            java\\.lang\\.( Object|Record|Number|Boolean|Character|Byte|Short|Integer|Long|Float|Double|String\\w*
                | AbstractStringBuilder|Throwable|\\w*Exception|\\w*Error|StackTraceElement )(\\$.*)?
            | java\\.util\\.(?!IdentityHashMap|WeakHashMap|Timer|ServiceLoader|Scanner|Formatter)[A-Z].*
            | java\\.util\\.concurrent\\.(Concurrent|CopyOnWrite|\\w+Blocking|atomic\\.|locks\\.).*
            | java\\.(util\\.function|util\\.stream|math)\\..*
            """, Pattern.COMMENTS);
    private static final Pattern JDK_VALUE = Pattern.compile(
            "java\\.util\\.(Optional\\w*|KeyValueHolder"
                    + "|ImmutableCollections\\$\\w+|Collections\\$(Empty|Singleton|Copies)(List|Set|Map)|AbstractMap\\$SimpleImmutableEntry)");
    /** What the JDK makes again when it is missing: a map's views, and a stack trace, which refers to the machine. */
    private static final Pattern CACHE = Pattern.compile(
            "java\\.util\\.[\\w.$]*(Map|Hashtable)"
                    + "\\.(keySet|values|(entrySet|navigableKeySet|descendingMap)(View)?)|java\\.lang\\.Throwable\\.(backtrace|depth)");

    private static final ClassValue<Layout> LAYOUTS = new ClassValue<>() {
        @Override
        protected Layout computeValue(@Nullable Class<?> type) {
            return new Layout(Objects.requireNonNull(type));
        }
    };

    final Sort sort;
    final @Nullable Container container;
    final boolean isJdk;
    private final Class<?> type;
    private volatile @Nullable List<Slot> slots;

    private Layout(Class<?> type) {
        this.type = type;
        isJdk = isJdk(type);
        container = Container.of(type);
        sort = sortOf(type);
    }

    static Layout of(Class<?> type) {
        return LAYOUTS.get(type);
    }

    static boolean isJdk(Class<?> type) {
        return type.getClassLoader() == null || type.getClassLoader() == ClassLoader.getPlatformClassLoader();
    }

    /** Whether it is a collection's count of its changes, which only a cursor reads. */
    static boolean isChangeCount(Slot slot) {
        return slot.field.getName().equals("modCount") && isJdk(slot.field.getDeclaringClass());
    }

    /** All that an object holds, inherited fields first. */
    List<Slot> slots() {
        List<Slot> known = slots;
        if (known == null) {
            slots = known = fields(type).stream().map(Slot::new).toList();
        }
        return known;
    }

    Slot slot(String name) {
        for (Slot slot : slots()) {
            if (slot.field.getName().equals(name)) {
                return slot;
            }
        }
        throw new IllegalStateException("in this Java, " + type.getName() + " has no field " + name);
    }

    private static List<Field> fields(@Nullable Class<?> type) {
        if (type == null) {
            return List.of();
        }
        List<Field> fields = new ArrayList<>(fields(type.getSuperclass()));
        for (Field field : type.getDeclaredFields()) {
            if (!Modifier.isStatic(field.getModifiers())
                    && !(isJdk(type)
                            && CACHE.matcher(type.getName() + "." + field.getName())
                                    .matches())) {
                fields.add(field);
            }
        }
        return fields;
    }

    private static Sort sortOf(Class<?> type) {
        if (type.isArray()) {
            return Sort.ENTITY;
        }
        if (Codec.isScalar(type) || type.isRecord() && !isJdk(type)) {
            return Sort.VALUE;
        }
        if (type == Options.class
                || type == Locale.class
                || PrintStream.class.isAssignableFrom(type)
                || type.isHidden() && fields(type).isEmpty()) {
            return Sort.SHARED;
        }
        for (Class<?> level = type; level != null; level = level.getSuperclass()) {
            if (isJdk(level)
                    ? !PLAIN_JDK.matcher(level.getName()).matches()
                    : level == Site.class || level == Referee.class || level == RefereeLink.class) {
                return Sort.UNFIT;
            }
        }
        if (!isJdk(type)) {
            return Sort.ENTITY;
        }
        if (JDK_VALUE.matcher(type.getName()).matches()) {
            return Sort.VALUE;
        }
        return Iterator.class.isAssignableFrom(type)
                        || Spliterator.class.isAssignableFrom(type)
                        || Enumeration.class.isAssignableFrom(type)
                        || type.getName().contains("SubList")
                ? Sort.CURSOR
                : Sort.ENTITY;
    }
}
