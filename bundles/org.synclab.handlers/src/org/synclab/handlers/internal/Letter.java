package org.synclab.handlers.internal;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonParser;
import com.google.gson.JsonPrimitive;
import java.util.List;
import java.util.stream.Collectors;
import org.synclab.language.value.MapValue;
import org.synclab.language.value.Order;
import org.synclab.language.value.RangeValue;
import org.synclab.language.value.SetValue;
import org.synclab.language.value.StampValue;
import org.synclab.language.value.TupleValue;
import org.synclab.language.value.Values;
import org.synclab.protocol.spi.Restamping;
import org.synclab.protocol.spi.Verbatim;

/**
 * A message of a protocol or, with an empty name, one value on its way through Java.
 *
 * @param fields values of the language
 */
public record Letter(String name, List<Object> fields) implements Verbatim {
    static Letter wrapping(Object value) {
        return new Letter("", List.of(value));
    }

    /** The letter with that {@linkplain #encoded encoding}. */
    public static Letter decode(String encoded) {
        TupleValue both = (TupleValue) fromJson(JsonParser.parseString(encoded));
        return new Letter((String) both.get(0), Values.parts(both.get(1)));
    }

    /** Strings, ints and bools stand for themselves in JSON. The rest are lists of a type's name and the parts. */
    @Override
    public String encoded() {
        return tagged(
                        "tuple",
                        List.of(
                                toJson(name),
                                tagged(
                                        "list",
                                        fields.stream().map(Letter::toJson).toList())))
                .toString();
    }

    @Override
    public Letter restamped(Restamping change) {
        return new Letter(name, restamped(fields, change));
    }

    /** Values of the language after that change. */
    static List<Object> restamped(List<Object> values, Restamping change) {
        return values.stream()
                .map(value -> Values.mapStamps(value, stamp -> change.replace(stamp, stamp.time(), StampValue::new)))
                .toList();
    }

    /** By value and not by text, so that the order outlasts a shift of stamps. */
    @Override
    public int compareTo(Verbatim other) {
        int byName = name.compareTo(other.name());
        return byName != 0 ? byName : Order.compare(Values.list(fields), Values.list(((Letter) other).fields));
    }

    @Override
    public String toString() {
        if (name.isEmpty()) {
            return Values.literal(fields.getFirst());
        }
        return fields.isEmpty()
                ? name
                : fields.stream().map(Values::literal).collect(Collectors.joining(", ", name + "(", ")"));
    }

    private static JsonElement toJson(Object value) {
        return switch (value) {
            case String text -> new JsonPrimitive(text);
            case Long number -> new JsonPrimitive(number);
            case Boolean truth -> new JsonPrimitive(truth);
            case Double number -> tagged("float", List.of(toJson(Double.doubleToLongBits(number))));
            case StampValue stamp -> tagged("stamp", List.of(toJson(stamp.time())));
            case RangeValue range -> tagged("range", List.of(toJson(range.from()), toJson(range.to())));
            default ->
                tagged(
                        Values.typeName(value),
                        Values.parts(value).stream().map(Letter::toJson).toList());
        };
    }

    private static JsonElement tagged(String type, List<JsonElement> parts) {
        JsonArray list = new JsonArray();
        list.add(type);
        parts.forEach(list::add);
        return list;
    }

    private static Object fromJson(JsonElement json) {
        if (json instanceof JsonPrimitive plain) {
            return plain.isString()
                    ? plain.getAsString()
                    : plain.isBoolean() ? (Object) plain.getAsBoolean() : plain.getAsLong();
        }
        List<JsonElement> list = json.getAsJsonArray().asList();
        Object[] parts = list.stream().skip(1).map(Letter::fromJson).toArray();
        return switch (list.getFirst().getAsString()) {
            case "float" -> Double.longBitsToDouble((Long) parts[0]);
            case "stamp" -> new StampValue((Long) parts[0]);
            case "range" -> RangeValue.between(parts[0], parts[1]);
            case "tuple" -> TupleValue.of(parts);
            case "list" -> Values.listOf(parts);
            case "set" -> SetValue.of(parts);
            case "map" -> MapValue.of(parts);
            default -> Values.NONE;
        };
    }
}
