package org.synclab.charts.internal;

import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.text.NumberFormat;
import java.util.Locale;
import java.util.regex.Pattern;

/** Users' text and numbers, made fit for a label. */
public final class Texts {
    private static final Pattern NOT_XML = Pattern.compile("[\\p{Cc}\\p{Cs}\\uFFFE\\uFFFF&&[^\\t\\r\\n]]");
    private static final Pattern BREAKS = Pattern.compile("\\R|\\t");

    private Texts() {}

    /** The text with a replacement mark for each character that XML forbids. */
    public static String printable(String text) {
        return NOT_XML.matcher(text).replaceAll("\uFFFD");
    }

    /** The text as one printable line. */
    public static String line(String text) {
        return printable(BREAKS.matcher(text).replaceAll(" "));
    }

    /** At most that many characters, of which the last is an ellipsis if some are missing. */
    public static String shorten(String text, int length) {
        return text.length() <= length || text.codePointCount(0, text.length()) <= length
                ? text
                : text.substring(0, text.offsetByCodePoints(0, Math.max(0, length - 1))) + "…";
    }

    /** A number with grouped digits and at most two decimals, whatever the locale. */
    public static NumberFormat numbers() {
        return new DecimalFormat("#,##0.##", DecimalFormatSymbols.getInstance(Locale.ROOT));
    }

    /** See {@link #numbers}. */
    public static String number(Number value) {
        return numbers().format(value);
    }
}
