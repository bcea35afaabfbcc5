package org.synclab.protocol.spi;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.protocol.Options;
import org.synclab.protocol.Referee;
import org.synclab.protocol.RefereeLink;
import org.synclab.protocol.Site;

/** Finds the fields that make up the state of a site, a referee, a record or a plain class. */
public final class Fields {
    private static final ClassValue<List<Field>> STATE = new ClassValue<>() {
        @Override
        protected List<Field> computeValue(@Nullable Class<?> type) {
            return type != null && type.isRecord() ? components(type) : declared(type);
        }
    };

    private static final ClassValue<List<Internals.Slot>> SLOTS = new ClassValue<>() {
        @Override
        protected List<Internals.Slot> computeValue(@Nullable Class<?> type) {
            return STATE.get(type).stream().map(Internals.Slot::new).toList();
        }
    };

    private Fields() {}

    static List<Internals.Slot> slots(Class<?> type) {
        return SLOTS.get(type);
    }

    /** The accessible instance fields, inherited ones first, without those of the API's own classes. */
    public static List<Field> of(Class<?> type) {
        return STATE.get(type);
    }

    /** The value of one of those fields. */
    public static @Nullable Object read(Field field, @Nullable Object owner) {
        try {
            return field.get(owner);
        } catch (IllegalAccessException e) {
            throw new IllegalStateException(e);
        }
    }

    private static List<Field> components(Class<?> type) {
        List<Field> declared = declared(type);
        return Stream.of(type.getRecordComponents())
                .flatMap(component ->
                        declared.stream().filter(field -> field.getName().equals(component.getName())))
                .toList();
    }

    private static List<Field> declared(@Nullable Class<?> type) {
        if (type == null || Layout.isJdk(type) || type == Site.class || type == Referee.class) {
            return List.of();
        }
        List<Field> fields = new ArrayList<>(declared(type.getSuperclass()));
        for (Field field : type.getDeclaredFields()) {
            boolean constant = field.getType() == RefereeLink.class
                    || field.getType() == Options.class && Modifier.isFinal(field.getModifiers());
            if (!Modifier.isStatic(field.getModifiers()) && !field.isSynthetic() && !constant) {
                field.setAccessible(true);
                fields.add(field);
            }
        }
        return List.copyOf(fields);
    }
}
