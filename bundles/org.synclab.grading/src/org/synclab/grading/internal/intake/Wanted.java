package org.synclab.grading.internal.intake;

import java.util.Comparator;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The files that a lab asks for, and the names under which they arrive. */
public final class Wanted {
    /** ILIAS puts a word for "late" and a dash in front. */
    private static final String BEFORE = "([^/]+[ _]-[ _])?";

    /** What browsers, Canvas and file managers add to a second file of the same name. */
    private static final String AFTER = "([ _]?\\(\\d+\\)|[- ]\\d{1,2}|( -)? copy){0,3}";

    private final Map<String, Pattern> patterns = new TreeMap<>();
    private final Set<String> labsNames = new HashSet<>();

    /**
     * Both are paths within the lab.
     *
     * @param files what a student hands in
     * @param others the lab's other files, which a student may send along
     */
    public Wanted(Set<String> files, Set<String> others) {
        Stream.concat(files.stream(), others.stream()).forEach(path -> labsNames.add(nameOf(path)));
        for (String file : files) {
            String name = nameOf(file);
            boolean hasNamesake = files.stream()
                    .anyMatch(other -> !other.equals(file) && nameOf(other).equals(name));
            String folder = hasNamesake ? file.substring(0, file.lastIndexOf('/') + 1) : "";
            int dot = name.contains(".") ? name.lastIndexOf('.') : name.length();
            patterns.put(
                    file,
                    Pattern.compile(
                            "(.*/)?" + Pattern.quote(folder) + BEFORE + Pattern.quote(name.substring(0, dot)) + AFTER
                                    + Pattern.quote(name.substring(dot)) + "(\\.txt)?",
                            Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE));
        }
    }

    /** Their paths within the lab. */
    public Set<String> files() {
        return patterns.keySet();
    }

    /** The wanted file that the one at that path may be. Of two with the same name, it is the one with more folders. */
    public Optional<String> match(String path) {
        String name = nameOf(path);
        String composed = Node.composed(path);
        return files().stream()
                .filter(file -> nameOf(file).equals(name) || !labsNames.contains(name))
                .filter(file -> Objects.requireNonNull(patterns.get(file))
                        .matcher(composed)
                        .matches())
                .max(Comparator.comparingInt(String::length));
    }

    boolean anyMatches(String path) {
        return match(path).isPresent();
    }

    private static String nameOf(String path) {
        return Node.composed(path.substring(path.lastIndexOf('/') + 1));
    }
}
