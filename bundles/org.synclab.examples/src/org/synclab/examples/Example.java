package org.synclab.examples;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * One file of the library.
 *
 * @param path where it goes in a folder of examples, with forward slashes: {@code "mutex/maekawa.scenario"}
 * @param text its content
 */
public record Example(String path, String text) {
    private static final Pattern TITLE = Pattern.compile("(?m)^\\s*scenario\\s+\"((?:[^\"\\\\]|\\\\.)*)\"");
    private static final Pattern HEADING = Pattern.compile("(?m)^# (.*)");
    private static final Pattern SENTENCE_END = Pattern.compile("(?<=[.?!])\\s");

    /** The scenario's own title, a hand-out's heading, or else the file's name. */
    public String title() {
        Matcher title = (isHandout() ? HEADING : TITLE).matcher(text);
        return title.find() ? title.group(1).replaceAll("\\\\(.)", "$1") : path.substring(path.lastIndexOf('/') + 1);
    }

    /** What it teaches: the first sentence of its first {@code //} comment, or of a hand-out's text. Empty if it has none. */
    public String summary() {
        String paragraph = isHandout()
                ? text.replaceAll("(?m)^#.*", "")
                        .strip()
                        .replaceAll("\\s+", " ")
                        .replace("`", "")
                : firstComment();
        return SENTENCE_END.split(paragraph, 2)[0];
    }

    private boolean isHandout() {
        return path.endsWith(".md");
    }

    private String firstComment() {
        return text.lines()
                .map(String::strip)
                .dropWhile(line -> !line.startsWith("//"))
                .takeWhile(line -> line.startsWith("//") && !line.equals("//"))
                .map(line -> line.substring("//".length()).strip())
                .collect(Collectors.joining(" "));
    }
}
