package org.synclab.transport.internal.pspaces;

import com.google.gson.JsonElement;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.synclab.space.Formal;
import org.synclab.space.Template;
import org.synclab.space.Tuple;

/**
 * A template from jSpace: the plain fields, which the space can index, and a tag for each, which narrows them.
 *
 * @param fields values and formals
 * @param tags the Java type that each position asks for
 */
record JsonTemplate(List<Object> fields, List<String> tags) {
    private static final String OBJECT = "java.lang.Object";
    private static final String NUMBER = "java.lang.Number";
    private static final Set<String> BIG_NUMBERS = Set.of("java.math.BigInteger", "java.math.BigDecimal");

    static JsonTemplate read(JsonElement json) {
        List<Object> fields = new ArrayList<>();
        List<String> tags = new ArrayList<>();
        for (JsonElement entry : json.getAsJsonArray()) {
            JsonElement value = JsonTuples.member(entry, "value");
            if (JsonTuples.member(entry, "formal").getAsBoolean()) {
                String tag = JsonTuples.tag(value);
                tags.add(tag);
                fields.add(JavaType.named(tag)
                        .filter(type -> type != JavaType.LIST)
                        .map(type -> type.formal)
                        .orElse(Formal.ANY));
            } else {
                String tag = JsonTuples.tag(JsonTuples.member(value, "type"));
                tags.add(tag);
                fields.add(JsonTuples.value(tag, JsonTuples.member(value, "value")));
            }
        }
        return new JsonTemplate(fields, tags);
    }

    Template template() {
        return Template.copyOf(fields).where(this::hasTheTypes);
    }

    private boolean hasTheTypes(Tuple tuple) {
        for (int i = 0; i < fields.size(); i++) {
            String asked = tags.get(i);
            String tag = JsonTuples.tagAt(tuple, i, asked);
            if (tag.isEmpty()
                    || !(fields.get(i) instanceof Formal ? isA(tag, asked, tuple.get(i)) : isSame(tag, i, tuple))) {
                return false;
            }
        }
        return true;
    }

    private static boolean isA(String tag, String asked, Object value) {
        return asked.equals(tag)
                || asked.equals(OBJECT)
                || asked.equals(NUMBER) && (value instanceof Number || BIG_NUMBERS.contains(tag));
    }

    /** The values are known to be equal. In Java, though, no array equals another. */
    private boolean isSame(String tag, int index, Tuple tuple) {
        if (fields.get(index) instanceof Tuple nested) {
            return new JsonTemplate(nested.fields(), nested.labels()).hasTheTypes(tuple.getTuple(index));
        }
        return tag.equals(tags.get(index)) && !tag.startsWith("[");
    }
}
