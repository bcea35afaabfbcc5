package org.synclab.trace;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.jdt.annotation.Nullable;

/** Works out from their texts what the traces of release 1.0.0 do not have as members. */
final class FirstRelease {
    private static final Pattern INVARIANT = Pattern.compile("\\binvariant\\s+\\S+?\\s*:");

    /** Such as "line 5", "line 5 of lib.scenario" or "Mine.java, line 5". */
    private static final Pattern PLACE = Pattern.compile(
            "(?:\\b|(?<java>\\w{1,200}\\.java), )line (?<line>\\d{1,8})\\b(?: of (?<used>[^\"]{1,200}?\\.(?:scenario|xmi))\\b)?");

    /** A run-time error in a used file names that at its end. */
    private static final Pattern USED = Pattern.compile(" \\(in ([^\"]{1,200}?\\.(?:scenario|xmi))\\)");

    private FirstRelease() {}

    static boolean declaresInvariants(String scenario) {
        return INVARIANT.matcher(scenario).find();
    }

    static @Nullable Place placeIn(String sentence) {
        Matcher place = PLACE.matcher(sentence);
        if (!place.find()) {
            return null;
        }
        Matcher used = USED.matcher(sentence);
        String file = place.group("java") != null
                ? place.group("java")
                : place.group("used") != null ? place.group("used") : used.find() ? used.group(1) : "";
        return new Place(file, Integer.parseInt(place.group("line")));
    }

    static Ending.Cutoff cutoffIn(String reason) {
        return reason.startsWith("it reached the limit of ")
                ? Ending.Cutoff.STEPS
                : reason.startsWith("memory ran low") ? Ending.Cutoff.MEMORY : Ending.Cutoff.NONE;
    }
}
