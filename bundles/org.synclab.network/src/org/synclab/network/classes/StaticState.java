package org.synclab.network.classes;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ConcurrentModificationException;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.engine.UncheckableException;
import org.synclab.protocol.Referee;
import org.synclab.protocol.Site;
import org.synclab.protocol.spi.Code;
import org.synclab.protocol.spi.Codec;
import org.synclab.protocol.spi.Fields;
import org.synclab.protocol.spi.Payload;

/** Watches the static fields of the algorithm's classes, where state would escape a snapshot. */
final class StaticState {
    private final Map<Field, Payload> constants = new LinkedHashMap<>();

    /** Call once the classes are initialised. */
    StaticState(Class<?> type, Code code) {
        for (Class<?> owner = type;
                owner != null && owner != Site.class && owner != Referee.class;
                owner = owner.getSuperclass()) {
            for (Class<?> member : owner.getNestHost().getNestMembers()) {
                Stream.of(member.getDeclaredFields())
                        .filter(field -> Modifier.isStatic(field.getModifiers()) && !field.isSynthetic())
                        .forEach(field -> watch(field, code));
            }
        }
    }

    void requireUnchanged() {
        constants.forEach((field, before) -> {
            if (!before.equals(read(field))) {
                throw refusal(field);
            }
        });
    }

    private void watch(Field field, Code code) {
        if (code.assigns(field)) {
            throw refusal(field);
        }
        field.setAccessible(true);
        Payload value = Codec.isScalar(field.getType()) ? null : read(field);
        if (value != null) {
            constants.put(field, value);
        }
    }

    private static @Nullable Payload read(Field field) {
        Object value = Fields.read(field, null);
        try {
            return value == null ? null : Codec.PLAIN.seal(value);
        } catch (IllegalArgumentException | ConcurrentModificationException opaque) {
            // A logger or the like cannot be compared; running each handler twice catches the rest.
            return null;
        }
    }

    private static UncheckableException refusal(Field field) {
        return new UncheckableException(field.getDeclaringClass().getSimpleName() + " keeps state in the static field "
                + field.getName() + ", which all sites and all schedules would share; make it an instance field");
    }
}
