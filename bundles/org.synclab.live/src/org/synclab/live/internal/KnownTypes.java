package org.synclab.live.internal;

import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.eclipse.jdt.annotation.Nullable;
import org.objectweb.asm.ClassReader;
import org.synclab.engine.network.Protocol;
import org.synclab.protocol.Referee;
import org.synclab.protocol.Site;
import org.synclab.protocol.spi.Codec;

/**
 * The records and enums that an algorithm's own code mentions. Only these can come off the wire, so no class is ever loaded
 * because a peer named it.
 */
final class KnownTypes {
    private static final int CLASS_CONSTANT = 7;

    private final Set<String> packages = new HashSet<>();
    private final Set<Class<?>> seen = new HashSet<>();
    private final Map<String, Class<?>> byName = new HashMap<>();

    KnownTypes(Protocol protocol) {
        Set<Class<?>> roots = new HashSet<>();
        for (int site = 0; site <= protocol.sites(); site++) {
            for (Class<?> type = protocol.classOf(site);
                    type != null && type != Site.class && type != Referee.class;
                    type = type.getSuperclass()) {
                roots.add(type);
                packages.add(type.getPackageName());
            }
        }
        Stream.of(
                        int.class,
                        long.class,
                        boolean.class,
                        double.class,
                        float.class,
                        short.class,
                        byte.class,
                        char.class,
                        Integer.class,
                        Long.class,
                        Boolean.class,
                        Double.class,
                        Float.class,
                        Short.class,
                        Byte.class,
                        Character.class,
                        String.class,
                        Object.class,
                        BitSet.class)
                .forEach(type -> byName.put(type.getName(), type));
        roots.forEach(this::visit);
    }

    /** The class with that {@link Class#getTypeName}. */
    Class<?> named(String name) {
        if (name.endsWith("[]")) {
            return named(name.substring(0, name.length() - 2)).arrayType();
        }
        Class<?> known = byName.get(name);
        return known != null
                ? known
                : Codec.containerNamed(name)
                        .orElseThrow(() -> new IllegalArgumentException(
                                "the algorithm's classes do not mention " + name + "; declare it in their package"));
    }

    private void visit(@Nullable Type type) {
        if (type instanceof ParameterizedType generic) {
            visit(generic.getRawType());
            Stream.of(generic.getActualTypeArguments()).forEach(this::visit);
        } else if (type instanceof Class<?> plain && seen.add(plain)) {
            byName.put(plain.getName(), plain);
            visit(plain.getComponentType());
            if (plain.isRecord()) {
                Stream.of(plain.getRecordComponents()).forEach(component -> visit(component.getGenericType()));
            }
            if (!plain.isArray() && packages.contains(plain.getPackageName())) {
                Stream.of(plain.getNestHost().getNestMembers()).forEach(this::visit);
                visitMentioned(plain);
            }
        }
    }

    private void visitMentioned(Class<?> type) {
        try (InputStream bytes = type.getResourceAsStream("/" + type.getName().replace('.', '/') + ".class")) {
            if (bytes == null) {
                return;
            }
            ClassReader reader = new ClassReader(bytes);
            char[] buffer = new char[reader.getMaxStringLength()];
            for (int item = 1; item < reader.getItemCount(); item++) {
                int offset = reader.getItem(item);
                if (offset > 0 && reader.readByte(offset - 1) == CLASS_CONSTANT) {
                    String name = reader.readUTF8(offset, buffer).replace('/', '.');
                    if (!name.startsWith("[")
                            && packages.contains(name.substring(0, Math.max(0, name.lastIndexOf('.'))))) {
                        visit(Class.forName(name, false, type.getClassLoader()));
                    }
                }
            }
        } catch (IOException | ClassNotFoundException e) {
            throw new IllegalStateException("cannot read the class " + type.getName(), e);
        }
    }
}
