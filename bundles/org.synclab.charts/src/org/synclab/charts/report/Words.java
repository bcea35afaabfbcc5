package org.synclab.charts.report;

import java.util.Locale;
import java.util.regex.Pattern;
import org.synclab.charts.Verdict;

/** Turns clauses and numbers into text for a report. */
public final class Words {
    private static final Pattern HUMP = Pattern.compile("(?<=\\p{Ll})\\p{Lu}(?=\\p{Ll})");

    private Words() {}

    /** The clause with a capital letter and a full stop. One that begins with a name from a program keeps its case. */
    public static String sentence(String clause) {
        boolean beginsWithWord = clause.matches("(?s)[a-z]+[ ,].*");
        String text = beginsWithWord ? clause.substring(0, 1).toUpperCase(Locale.ROOT) + clause.substring(1) : clause;
        return text.isEmpty() || text.matches("(?s).*[.?!]") ? text : text + ".";
    }

    /** Such as "1 step" or "1,200 steps". */
    public static String count(long number, String noun) {
        return Verdict.number(number) + " " + noun + (number == 1 ? "" : "s");
    }

    /** A figure's name, as expectations and JSON have it, in words. */
    public static String figure(String name) {
        return switch (name) {
            case "maxWait" -> "longest wait";
            case "syncDelay" -> "synchronization delay";
            case "meanLoad" -> "mean load of a site";
            case "maxLoad" -> "highest load of a site";
            default ->
                name.contains("(")
                        ? name
                        : HUMP.matcher(name)
                                .replaceAll(hump -> " " + hump.group().toLowerCase(Locale.ROOT));
        };
    }
}
