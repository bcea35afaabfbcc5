package org.synclab.transport.internal.pspaces;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import com.google.gson.JsonPrimitive;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.synclab.space.Tuple;
import org.synclab.transport.internal.gospace.GoTuples;

/**
 * Tuples in jSpace's JSON. A field becomes the nearest plain value and is labelled with its tag, so that SyncLab's
 * clients see an int where jSpace's still tell an int from a long. An opaque value becomes the text of its JSON.
 */
final class JsonTuples {
    private static final Set<String> PRIMITIVES =
            Set.of("boolean", "byte", "char", "short", "int", "long", "float", "double", "void");

    private JsonTuples() {}

    static Tuple read(JsonElement json) {
        List<Object> values = new ArrayList<>();
        List<String> tags = new ArrayList<>();
        for (JsonElement field : json.getAsJsonArray()) {
            String tag = tag(member(field, "type"));
            tags.add(tag);
            values.add(value(tag, member(field, "value")));
        }
        return Tuple.copyOf(values).labelled(tags);
    }

    static JsonElement member(JsonElement object, String name) {
        JsonElement member = object.getAsJsonObject().get(name);
        if (member == null || member.isJsonNull()) {
            throw new JsonParseException(name + " is missing");
        }
        return member;
    }

    /** The usual spelling of a tag. */
    static String tag(JsonElement json) {
        String tag = json.getAsString();
        Optional<JavaType> type = JavaType.named(tag);
        if (type.isEmpty()
                && (PRIMITIVES.contains(tag) || tag.startsWith("pspace:") && !tag.equals("pspace:template"))) {
            throw new JsonParseException(tag + " is no type");
        }
        return type.map(known -> known.tag).orElse(tag);
    }

    static Object value(String tag, JsonElement json) {
        JavaType type = JavaType.named(tag).orElse(null);
        if (type == null || type == JavaType.LIST && !isPlain(json)) {
            return json.toString();
        }
        Object value = switch (type) {
            case INT, LONG, BYTE, SHORT -> Long.valueOf(json.getAsBigDecimal().longValueExact());
            case DOUBLE -> Double.valueOf(json.getAsDouble());
            case FLOAT -> Double.valueOf(JavaType.widen(json.getAsFloat()));
            case TUPLE -> read(json);
            case STRING, CHAR, BOOLEAN, LIST -> plain(json);
        };
        if (!type.holds(value)) {
            throw new JsonParseException("the value is no " + tag);
        }
        return value;
    }

    private static boolean isPlain(JsonElement json) {
        return json.isJsonPrimitive()
                || json.isJsonArray() && json.getAsJsonArray().asList().stream().allMatch(JsonTuples::isPlain);
    }

    private static Object plain(JsonElement json) {
        if (json.isJsonArray()) {
            return json.getAsJsonArray().asList().stream()
                    .map(JsonTuples::plain)
                    .toList();
        }
        JsonPrimitive primitive = json.getAsJsonPrimitive();
        String text = primitive.getAsString();
        if (!primitive.isNumber()) {
            return primitive.isBoolean() ? Boolean.valueOf(text) : text;
        } else if (text.matches("-?[0-9]+")) {
            return Long.valueOf(text);
        }
        return Double.valueOf(text);
    }

    /** A tuple for a client. A field without a label gets the tag that was asked for there, if it fits. */
    static JsonArray write(Tuple tuple, List<String> askedTags) {
        JsonArray fields = new JsonArray();
        for (int i = 0; i < tuple.size(); i++) {
            Object value = tuple.get(i);
            String tag = tagAt(tuple, i, i < askedTags.size() ? askedTags.get(i) : "");
            JsonObject field = new JsonObject();
            field.addProperty("type", tag);
            field.add("value", json(tag, value));
            fields.add(field);
        }
        return fields;
    }

    /** The tag under which a client that asks for one sees a field; empty if the field cannot be sent. */
    static String tagAt(Tuple tuple, int index, String asked) {
        Object value = tuple.get(index);
        if (JavaType.of(value).isEmpty()) {
            return "";
        } else if (!tuple.labels().isEmpty() && !tuple.labels().get(index).startsWith(GoTuples.LABEL)) {
            return tuple.labels().get(index);
        }
        return JavaType.named(asked)
                .filter(type -> type.holds(value))
                .or(() -> JavaType.of(value))
                .orElseThrow()
                .tag;
    }

    static JsonElement json(String tag, Object value) {
        return JavaType.named(tag).filter(type -> type.formal.accepts(value)).isPresent()
                ? untagged(value)
                : opaque(value);
    }

    private static JsonElement opaque(Object value) {
        try {
            return JsonParser.parseString(value.toString());
        } catch (JsonParseException e) {
            // A client of SyncLab's own may put any label on any value.
            return untagged(value);
        }
    }

    private static JsonElement untagged(Object value) {
        return switch (value) {
            case Number number -> new JsonPrimitive(number);
            case Boolean truth -> new JsonPrimitive(truth);
            case Tuple tuple -> write(tuple, List.of());
            case List<?> list -> {
                JsonArray elements = new JsonArray();
                list.forEach(element -> elements.add(untagged(element)));
                yield elements;
            }
            default -> new JsonPrimitive(value.toString());
        };
    }
}
