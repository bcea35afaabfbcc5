package org.synclab.transport.internal.pspaces;

import com.google.gson.JsonElement;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.synclab.space.Formal;
import org.synclab.space.Template;
import org.synclab.space.Tuple;
import org.synclab.transport.internal.pspaces.JavaClasses.Answer;

/**
 * A template from jSpace: the plain fields, which the space can index, and a tag for each, which narrows them.
 *
 * @param fields values and formals
 * @param tags the Java type that each position asks for
 */
record JsonTemplate(List<Object> fields, List<String> tags) {
    /** Two values of one of these types are equal if their contents are, whatever their classes. */
    private static final List<Class<?>> COLLECTIONS = List.of(List.class, Set.class, Map.class);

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

    /** Tells of each way in which it may miss what the program expects to match, now or while it is used. */
    Template template(Consumer<String> hints) {
        List<Object> plain = new ArrayList<>(fields);
        for (int i = 0; i < fields.size(); i++) {
            String tag = tags.get(i);
            if (fields.get(i) instanceof Formal) {
                continue;
            } else if (collection(tag).isPresent()) {
                plain.set(i, Formal.ANY);
            } else if (tag.startsWith("[")) {
                hints.accept("an array in a jSpace template matches nothing, as in Java; use a List");
            } else if (JavaClasses.isForeign(tag) && !fields.get(i).toString().startsWith("\"")) {
                hints.accept("in a jSpace template, a value of " + tag
                        + " is compared by all its fields, and not by its equals()");
            }
        }
        return Template.copyOf(plain).where(tuple -> matches(tuple, hints));
    }

    private boolean matches(Tuple tuple, Consumer<String> hints) {
        List<String> doubts = new ArrayList<>(0);
        for (int i = 0; i < fields.size(); i++) {
            String asked = tags.get(i);
            String tag = JsonTuples.tagAt(tuple, i, asked);
            Answer answer = tag.isEmpty()
                    ? Answer.NO
                    : fields.get(i) instanceof Formal
                            ? JavaClasses.isA(tag, asked, tuple.get(i) instanceof String json ? json : "")
                            : Answer.of(isSame(tag, i, tuple));
            if (answer == Answer.NO) {
                return false;
            } else if (answer == Answer.UNKNOWN) {
                doubts.add("a jSpace template for " + asked + " does not match the class " + tag
                        + ", since the server cannot"
                        + " know its supertypes. If it should, ask for the exact class or for Object");
            }
        }
        doubts.forEach(hints);
        return doubts.isEmpty();
    }

    /** Unless they are collections, the values are known to be equal. In Java, though, no array equals another. */
    private boolean isSame(String tag, int index, Tuple tuple) {
        String asked = tags.get(index);
        Optional<Class<?>> kind = collection(asked);
        if (kind.isPresent()) {
            return JavaClasses.is(tag, kind.get())
                    && contents(asked, fields.get(index)).equals(contents(tag, tuple.get(index)));
        } else if (fields.get(index) instanceof Tuple nested) {
            return new JsonTemplate(nested.fields(), nested.labels()).matches(tuple.getTuple(index), hint -> {});
        }
        return tag.equals(asked) && !tag.startsWith("[");
    }

    private static Optional<Class<?>> collection(String tag) {
        return COLLECTIONS.stream().filter(kind -> JavaClasses.is(tag, kind)).findFirst();
    }

    private static Object contents(String tag, Object value) {
        JsonElement json = JsonTuples.json(tag, value);
        return json.isJsonArray() && JavaClasses.is(tag, Set.class)
                ? new HashSet<>(json.getAsJsonArray().asList())
                : json;
    }
}
