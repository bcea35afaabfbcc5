package org.synclab.trace;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.eclipse.jdt.annotation.Nullable;

/** One line of a trace file. Its accessors throw {@link IllegalArgumentException} at a member of the wrong shape. */
final class TraceLine {
    private final JsonObject members;

    TraceLine(JsonObject members) {
        this.members = members;
    }

    boolean has(String name) {
        return members.has(name);
    }

    String text(String name) {
        return has(name) ? text(name, members.get(name)) : "";
    }

    boolean flag(String name) {
        require(
                members.get(name).isJsonPrimitive()
                        && members.getAsJsonPrimitive(name).isBoolean(),
                name,
                "true or false");
        return members.get(name).getAsBoolean();
    }

    long number(String name, long absent, long min, long max) {
        long value = has(name) ? number(name, members.get(name)) : absent;
        if (value < min || value > max) {
            throw new IllegalArgumentException("\"" + name + "\" is " + value + ", which is out of range here");
        }
        return value;
    }

    int integer(String name, int absent, int min, int max) {
        return (int) number(name, absent, min, max);
    }

    List<String> texts(String name) {
        return items(name, members.get(name)).stream()
                .map(item -> text(name, item))
                .toList();
    }

    Map<String, String> textsByName(String name) {
        return byName(name, item -> text(name, item));
    }

    Map<String, Long> numbersByName(String name) {
        return byName(name, item -> number(name, item));
    }

    List<List<Object>> tuples(String name) {
        return items(name, members.get(name)).stream()
                .map(tuple -> values(name, tuple))
                .toList();
    }

    private <T> Map<String, T> byName(String name, Function<JsonElement, T> convert) {
        Map<String, T> map = new LinkedHashMap<>();
        if (has(name)) {
            require(members.get(name).isJsonObject(), name, "an object");
            members.getAsJsonObject(name).asMap().forEach((key, item) -> map.put(key, convert.apply(item)));
        }
        return map;
    }

    private static List<Object> values(String name, JsonElement list) {
        return items(name, list).stream().map(item -> value(name, item)).toList();
    }

    private static Object value(String name, JsonElement item) {
        if (!item.isJsonPrimitive()) {
            return values(name, item);
        }
        if (item.getAsJsonPrimitive().isBoolean()) {
            return item.getAsBoolean();
        }
        if (item.getAsJsonPrimitive().isString()) {
            return item.getAsString();
        }
        return item.getAsString().contains(".") ? (Object) item.getAsDouble() : (Object) number(name, item);
    }

    private static List<JsonElement> items(String name, @Nullable JsonElement list) {
        if (list == null) {
            return List.of();
        }
        require(list.isJsonArray(), name, "a list");
        return list.getAsJsonArray().asList();
    }

    private static String text(String name, JsonElement item) {
        require(item.isJsonPrimitive() && item.getAsJsonPrimitive().isString(), name, "text");
        return item.getAsString();
    }

    private static long number(String name, JsonElement item) {
        require(item.isJsonPrimitive(), name, "a whole number");
        try {
            return Long.parseLong(item.getAsString());
        } catch (NumberFormatException e) {
            throw new IllegalArgumentException("\"" + name + "\" should be a whole number", e);
        }
    }

    private static void require(boolean condition, String name, String shape) {
        if (!condition) {
            throw new IllegalArgumentException("\"" + name + "\" should be " + shape);
        }
    }
}
