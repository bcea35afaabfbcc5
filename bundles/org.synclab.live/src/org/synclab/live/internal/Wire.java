package org.synclab.live.internal;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonNull;
import com.google.gson.JsonParser;
import com.google.gson.JsonPrimitive;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.network.Protocol;
import org.synclab.protocol.LogicalTime;
import org.synclab.protocol.spi.Codec;
import org.synclab.protocol.spi.Payload;
import org.synclab.protocol.spi.Snapshot;
import org.synclab.protocol.spi.Verbatim;

/**
 * Messages as JSON. A message is the list of its snapshot's nodes, each a list of its type's name, whether it is
 * listed, and its parts. Of those, a string, a boolean and null stand for themselves, a number points to a node, and the
 * rest are pairs of a type and a text. Both directions throw an unchecked exception, with the reason, at what they cannot handle.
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
            text -> text.charAt(0),
            BigInteger.class,
            BigInteger::new,
            BigDecimal.class,
            BigDecimal::new);

    private static final String CONSTANT = "static";
    private static final String CLASS = "class";

    private static final String VERBATIM = "verbatim";

    private final Protocol protocol;
    private final Codec codec;

    Wire(Protocol protocol) {
        this.protocol = protocol;
        codec = protocol.codec();
    }

    static String encode(Payload payload) {

        JsonArray nodes = new JsonArray();
        for (Snapshot.Node node : payload.snapshot().nodes()) {
            if (node.type().isHidden()) {
                throw lambda();
            }
            JsonArray list = new JsonArray();
            list.add(node.type().getTypeName());
            list.add(node.listed());
            node.parts().forEach(part -> list.add(toJson(part)));
            nodes.add(list);
        }
        return nodes.toString();
    }

    Payload decode(String text) {

        List<Snapshot.Node> nodes = new ArrayList<>();
        for (JsonElement node : JsonParser.parseString(text).getAsJsonArray()) {
            List<JsonElement> list = node.getAsJsonArray().asList();
            List<@Nullable Object> parts = new ArrayList<>();
            list.stream().skip(2).forEach(part -> parts.add(fromJson(part)));
            nodes.add(new Snapshot.Node(
                    codec.code().named(list.getFirst().getAsString()),
                    list.get(1).getAsBoolean(),
                    parts));
        }
        return Payload.of(new Snapshot(nodes));
    }

    private static JsonElement toJson(@Nullable Object part) {
        return switch (part) {
            case null -> JsonNull.INSTANCE;
            case String text -> new JsonPrimitive(text);
            case Boolean flag -> new JsonPrimitive(flag);
            case Snapshot.Ref ref -> new JsonPrimitive(ref.node());
            case Snapshot.Constant constant when constant.name().isEmpty() -> throw lambda();
            case Snapshot.Constant constant -> pair(CONSTANT, constant.name());
            case Verbatim value -> pair(VERBATIM, value.encoded());
            case Class<?> type -> pair(CLASS, type.getTypeName());
            case Enum<?> constant -> pair(constant.getDeclaringClass().getName(), constant.name());
            default -> pair(part.getClass().getName(), part.toString());
        };
    }

    private static JsonArray pair(String type, String text) {
        JsonArray pair = new JsonArray();
        pair.add(type);
        pair.add(text);
        return pair;
    }

    private static IllegalArgumentException lambda() {
        return new IllegalArgumentException(
                "a lambda, such as a collection's comparator, can cross a socket only if a static final field holds it");
    }

    private @Nullable Object fromJson(JsonElement json) {
        if (json.isJsonNull()) {
            return null;
        }
        if (json instanceof JsonPrimitive plain) {
            // Literals are interned, and a handler may compare them with ==.
            return plain.isNumber()
                    ? new Snapshot.Ref(plain.getAsInt())
                    : plain.isBoolean()
                            ? (Object) plain.getAsBoolean()
                            : plain.getAsString().intern();
        }
        String name = json.getAsJsonArray().get(0).getAsString();
        String text = json.getAsJsonArray().get(1).getAsString();
        if (name.equals(CONSTANT)) {
            return codec.constantNamed(text).orElseThrow();
        }
        if (name.equals(VERBATIM)) {
            return protocol.decode(text);
        }
        if (name.equals(CLASS)) {
            return codec.code().named(text);
        }
        Class<?> type = codec.code().named(name);
        if (type == LogicalTime.class) {
            return LogicalTime.ZERO.plus(Long.parseLong(text));
        }
        if (SCALARS.get(type) instanceof Function<String, Object> parse) {
            return parse.apply(text);
        }
        return Stream.of(type.getEnumConstants())
                .filter(constant -> ((Enum<?>) constant).name().equals(text))
                .findFirst()
                .orElseThrow();
    }
}
