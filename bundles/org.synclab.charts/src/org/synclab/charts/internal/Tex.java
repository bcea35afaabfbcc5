package org.synclab.charts.internal;

import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The one way to put users' text into LaTeX. It needs no package, and works in every engine and font encoding. */
final class Tex {
    /** A Latin letter, perhaps with one of the accents that all of TeX's fonts have. */
    private static final Pattern LATIN =
            Pattern.compile("[a-zA-Z][\\u0300-\\u0304\\u0306-\\u0308\\u030A-\\u030C\\u0327]|[ßøØæÆœŒłŁ]");

    private static final int END_OF_LATIN = 0x180;

    private Tex() {}

    static String escape(String text) {
        return Texts.line(text).codePoints().mapToObj(Tex::escape).collect(Collectors.joining());
    }

    private static String escape(int c) {
        String plain = Character.toString(c);
        return switch (c) {
            case '#', '$', '%', '&', '_', '{', '}' -> "\\" + plain;
            case '\\' -> "\\textbackslash{}";
            case '~' -> "\\textasciitilde{}";
            case '^' -> "\\textasciicircum{}";
            case '<' -> "\\textless{}";
            case '>' -> "\\textgreater{}";
            case '|' -> "\\textbar{}";
            case '"' -> "{\\ttfamily\\char34}";
            case '-', '\'', '`', '!', '?' -> plain + "\\kern0pt{}"; // or they would join the next in a ligature
            case '…' -> "\\dots{}";
            case '→' -> "$\\to$";
            case '·' -> "$\\cdot$";
            case '×' -> "$\\times$";
            case '−' -> "$-$";
            default ->
                c < 0x80
                                || c < END_OF_LATIN
                                        && LATIN.matcher(Normalizer.normalize(plain, Normalizer.Form.NFD))
                                                .matches()
                        ? plain
                        // pdfLaTeX stops at a character that it does not know, so it gets the number.
                        : "\\ifdefined\\Umathchar " + plain + "\\else[U+" + String.format(Locale.ROOT, "%04X", c)
                                + "]\\fi{}";
        };
    }
}
