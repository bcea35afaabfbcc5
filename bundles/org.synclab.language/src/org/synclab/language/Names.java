package org.synclab.language;

import java.util.Collection;
import java.util.Locale;
import java.util.Optional;
import java.util.TreeSet;

/** Suggests the name that a user most likely meant. */
public final class Names {
    private static final int LONGEST_COMPARED = 100;

    private Names() {}

    /** The known name nearest to a wrong one, if any is near. Of equally near names the alphabetically first wins. */
    public static Optional<String> nearest(String wrong, Collection<String> known) {
        if (wrong.length() > LONGEST_COMPARED) {
            return Optional.empty();
        }
        String wanted = wrong.toLowerCase(Locale.ROOT);
        int reach = (wanted.length() + 1) / 3;
        String best = null;
        int bestDistance = reach + 2;
        for (String name : new TreeSet<>(known)) {
            String candidate = name.toLowerCase(Locale.ROOT);
            int distance = Math.abs(candidate.length() - wanted.length()) > reach
                    ? Integer.MAX_VALUE
                    : distance(wanted, candidate);
            if (distance > reach) {
                // An abbreviation or a longer form is near too, but yields to any real misspelling.
                distance = overlap(wanted, candidate) ? reach + 1 : Integer.MAX_VALUE;
            }
            if (distance < bestDistance && !name.equals(wrong)) {
                best = name;
                bestDistance = distance;
            }
        }
        return Optional.ofNullable(best);
    }

    /** The end of a message, {@code ; did you mean 'sites'?}, or nothing when no name is near. */
    public static String didYouMean(String wrong, Collection<String> known) {
        return nearest(wrong, known)
                .map(name -> "; did you mean '" + name + "'?")
                .orElse("");
    }

    private static boolean overlap(String a, String b) {
        return Math.min(a.length(), b.length()) >= 3 && (a.startsWith(b) || b.startsWith(a) || b.endsWith(a));
    }

    /** The edit distance, where swapping two neighbours is one edit. */
    private static int distance(String a, String b) {
        int[][] edits = new int[a.length() + 1][b.length() + 1];
        for (int i = 0; i <= a.length(); i++) {
            for (int j = 0; j <= b.length(); j++) {
                if (i == 0 || j == 0) {
                    edits[i][j] = i + j;
                    continue;
                }
                int replace = edits[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
                edits[i][j] = Math.min(replace, Math.min(edits[i - 1][j], edits[i][j - 1]) + 1);
                if (i > 1 && j > 1 && a.charAt(i - 1) == b.charAt(j - 2) && a.charAt(i - 2) == b.charAt(j - 1)) {
                    edits[i][j] = Math.min(edits[i][j], edits[i - 2][j - 2] + 1);
                }
            }
        }
        return edits[a.length()][b.length()];
    }
}
