package org.synclab.space.text;

import java.math.BigDecimal;
import java.util.List;
import java.util.Objects;
import java.util.StringJoiner;

/** Writes values as a scenario does. Traces name tuples by this text, so it must not change. */
public final class Literals {
    private Literals() {}

    /** A string, a float or a list; anything else, such as an int or a tuple, knows its own text. */
    public static String of(Object value) {
        return switch (value) {
            case String text -> quote(text);
            case Double number -> decimal(number);
            case List<?> list -> join("[", list, "]");
            default -> value.toString();
        };
    }

    /** The tuple of these fields. */
    public static String tuple(List<?> fields) {
        return join("(", fields, ")");
    }

    private static String join(String open, List<?> elements, String close) {
        StringJoiner joined = new StringJoiner(", ", open, close);
        for (Object element : elements) {
            joined.add(of(Objects.requireNonNull(element)));
        }
        return joined.toString();
    }

    private static String decimal(double number) {
        double size = Math.abs(number);
        if (!(size >= 1e-9 && size < 1e16)) {
            return Double.toString(number);
        }
        BigDecimal digits = BigDecimal.valueOf(number).stripTrailingZeros();
        return digits.setScale(Math.max(1, digits.scale())).toPlainString();
    }

    private static String quote(String text) {
        return '"'
                + text.replace("\\", "\\\\")
                        .replace("\"", "\\\"")
                        .replace("\n", "\\n")
                        .replace("\t", "\\t")
                + '"';
    }
}
