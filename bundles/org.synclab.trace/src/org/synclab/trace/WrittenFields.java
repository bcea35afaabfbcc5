package org.synclab.trace;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** A tuple or template as a trace file holds it: in a scenario's notation, which is decoded when it is asked for. */
public record WrittenFields(String text) implements Fielded {
    /** A {@code _}, perhaps with a type. */
    private static final Pattern FORMAL = Pattern.compile("_(:.*)?");

    /** The value behind the text of a Linda program's event. */
    public static Object read(EventKind kind, String text) {
        int open = text.indexOf('(');
        if (kind == EventKind.WAIT && open > 0) {
            return new Operation(text.substring(0, open), new WrittenFields(text.substring(open)));
        }
        return kind == EventKind.IN ? new WrittenFields(text) : text;
    }

    @Override
    public List<Field> shape() {
        return split(text).stream().map(WrittenFields::field).toList();
    }

    /** What stands between the commas of the first pair of brackets. */
    public static List<String> split(String text) {
        List<String> fields = new ArrayList<>();
        int start = text.indexOf('(') + 1;
        int depth = 0;
        boolean quoted = false;
        for (int i = start; i < text.length() && depth >= 0; i++) {
            char c = text.charAt(i);
            if (c == '"' || quoted) {
                quoted ^= c == '"';
                i += c == '\\' ? 1 : 0;
                continue;
            }
            depth += c == '(' || c == '[' || c == '{' ? 1 : c == ')' || c == ']' || c == '}' ? -1 : 0;
            if (depth < 0 || depth == 0 && c == ',') {
                fields.add(text.substring(start, i).strip());
                start = i + 1;
            }
        }
        return fields;
    }

    @Override
    public String toString() {
        return text;
    }

    private static Field field(String written) {
        if (FORMAL.matcher(written).matches()) {
            int colon = written.indexOf(':');
            return new Field(
                    colon < 0 ? Field.ANY : written.substring(colon + 1).strip(), null);
        }
        String type = switch (written.isEmpty() ? ' ' : written.charAt(0)) {
            case '"' -> "string";
            case '(' -> "tuple";
            case '[' -> "list";
            default -> typeOfWord(written);
        };
        return new Field(type, written);
    }

    private static String typeOfWord(String written) {
        return switch (written) {
            case "true", "false" -> "bool";
            case "none" -> "value";
            default -> written.matches("[\\p{L}_].*") ? "space" : written.contains(".") ? "float" : "int";
        };
    }
}
