package org.synclab.live.internal;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonNull;
import com.google.gson.JsonParser;
import com.google.gson.JsonPrimitive;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.engine.network.Protocol;
import org.synclab.protocol.spi.Frozen;
import org.synclab.protocol.spi.Payload;

/**
 * Messages as JSON. A string, a boolean and null stand for themselves; anything else is a list of its type's name and its
 * parts. Both directions throw an unchecked exception, with the reason, at what they cannot handle.
 */
final class Wire {
    private static final Map<Class<?>, Function<String, Object>> SCALARS = Map.of(
            Integer.class,
            Integer::valueOf,
            Long.class,
            Long::valueOf,
            Double.class,
            Double::valueOf,
            Float.class,
            Float::valueOf,
            Short.class,
            Short::valueOf,
            Byte.class,
            Byte::valueOf,
            Character.class,
            text -> text.charAt(0));

    private final KnownTypes types;

    Wire(Protocol protocol) {
        types = new KnownTypes(protocol);
    }

    static String encode(Payload payload) {
        return toJson(payload.frozen()).toString();
    }

    Payload decode(String text) {
        return Payload.ofFrozen(Objects.requireNonNull(fromJson(JsonParser.parseString(text))));
    }

    private static JsonElement toJson(@Nullable Object value) {
        JsonArray list = new JsonArray();
        switch (value) {
            case null -> {
                return JsonNull.INSTANCE;
            }
            case String text -> {
                return new JsonPrimitive(text);
            }
            case Boolean flag -> {
                return new JsonPrimitive(flag);
            }
            case Frozen frozen -> {
                if (frozen.order() != null) {
                    throw new IllegalArgumentException(
                            "a collection with a comparator cannot cross a socket; send a list");
                }
                list.add(frozen.type().getTypeName());
                frozen.parts().forEach(part -> list.add(toJson(part)));
            }
            case Enum<?> constant -> {
                list.add(constant.getDeclaringClass().getName());
                list.add(constant.name());
            }
            default -> {
                list.add(value.getClass().getName());
                list.add(value.toString());
            }
        }
        return list;
    }

    private @Nullable Object fromJson(JsonElement json) {
        if (json.isJsonNull()) {
            return null;
        }
        if (json.isJsonPrimitive()) {
            return json.getAsJsonPrimitive().isBoolean() ? (Object) json.getAsBoolean() : json.getAsString();
        }
        List<JsonElement> list = json.getAsJsonArray().asList();
        Class<?> type = types.named(list.getFirst().getAsString());
        if (SCALARS.get(type) instanceof Function<String, Object> parse) {
            return parse.apply(list.get(1).getAsString());
        }
        if (type.isEnum()) {
            return Stream.of(type.getEnumConstants())
                    .filter(constant ->
                            ((Enum<?>) constant).name().equals(list.get(1).getAsString()))
                    .findFirst()
                    .orElseThrow();
        }
        List<@Nullable Object> parts = new ArrayList<>();
        list.stream().skip(1).forEach(part -> parts.add(fromJson(part)));
        return new Frozen(type, parts, null);
    }
}
