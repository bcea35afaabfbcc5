package org.synclab.compiler.internal;

import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.protocol.spi.Fuel;

/** What {@link Taming} makes a student's code call while it runs. */
public final class TameJdk {
    private static final int CHARS_PER_ROUND = 100;
    private static final Pattern ADDRESS = Pattern.compile(
            "(\\[[BCDFIJSZ]|\\[L[^\\s;]{1,200};|java\\.[\\w.$]{1,200}|\\$\\$Lambda)(?:/\\w+)?@\\p{XDigit}+");

    private TameJdk() {}

    /** Charges for a string that the JDK has made, and takes out what the default {@code toString} shows of addresses. */
    public static @Nullable String made(@Nullable String text) {
        if (text == null) {
            return null;
        }
        Fuel.burn(text.length() / CHARS_PER_ROUND);
        return text.indexOf('@') < 0 ? text : ADDRESS.matcher(text).replaceAll("$1@…");
    }

    /** Charges for each number of a range. */
    public static IntStream made(IntStream range) {
        return range.peek(number -> Fuel.burn());
    }

    /** Charges for each number of a range. */
    public static LongStream made(LongStream range) {
        return range.peek(number -> Fuel.burn());
    }

    /** Stands in for {@code String.format} and {@code formatted}, with one result on every machine. */
    public static String format(String format, Object[] arguments) {
        return String.format(Locale.ROOT, format, arguments).replace(System.lineSeparator(), "\n");
    }

    /** Stands in for the method of that name, with one result in every locale. */
    public static String toLowerCase(String text) {
        return text.toLowerCase(Locale.ROOT);
    }

    /** Stands in for the method of that name, with one result in every locale. */
    public static String toUpperCase(String text) {
        return text.toUpperCase(Locale.ROOT);
    }
}
