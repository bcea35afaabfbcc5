package org.synclab.grading.internal.intake;

import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.synclab.grading.Student;

/**
 * A folder or a file that one student has handed in.
 *
 * @param student whose it is
 * @param node its content
 * @param name a file's name as the student gave it; empty for a folder
 */
public record Part(Student student, Node node, String name) {
    private static final Pattern MOODLE =
            Pattern.compile("(?<name>.+?)(_(?<id>\\d+))?_assignsubmission_[a-z]+(?<tail>_(?<file>.*))?");
    private static final Pattern CANVAS = Pattern.compile(
            "(?<name>\\S*?)_?(?<late>LATE)?_(?<id>(?<=anon_)\\p{Alnum}{5}|\\d+)_(\\d+_|(?=(text|link)\\.html$))(?<file>.+)");
    private static final Pattern ILIAS = Pattern.compile("(?<last>[^_]+)_(?<first>[^_]+)_.+_(?<id>\\d+)");

    /** The part, if the name is one that Moodle, Canvas or ILIAS gives. */
    public static Optional<Part> fromPlatform(Node node) {
        return fromMoodle(node).or(() -> node.isFolder() ? fromIlias(node) : fromCanvas(node));
    }

    /** The part, if it is a folder or a zip, which is then named after its student. */
    static Optional<Part> plain(Node node) {
        if (node.isZip()) {
            Student student = Student.named(node.name().substring(0, node.name().length() - ".zip".length()));
            return Optional.of(new Part(student, node, node.name()));
        }
        return node.isFolder() ? Optional.of(new Part(Student.named(node.name()), node, "")) : Optional.empty();
    }

    static Optional<Part> fromMoodle(Node node) {
        return match(MOODLE, node).map(parts -> {
            String id = Objects.toString(parts.group("id"), "");
            // Online text and files come apart, and belong together.
            String key = parts.group("name") + (id.isEmpty() ? "" : "_" + id) + Student.MOODLE_ENDING;
            boolean keepsTail = node.isFolder() && parts.group("tail") != null;
            Student student = new Student(keepsTail ? key + "_" : key, parts.group("name"), id, false);
            return new Part(student, node, node.isFolder() ? "" : Objects.toString(parts.group("file"), ""));
        });
    }

    private static Optional<Part> fromCanvas(Node node) {
        return match(CANVAS, node).map(parts -> {
            String name = parts.group("name").replaceFirst("^LATE_", "");
            boolean late = parts.group("late") != null || !name.equals(parts.group("name"));
            Student student = new Student(name + "_" + parts.group("id"), name, parts.group("id"), late);
            return new Part(student, node, parts.group("file"));
        });
    }

    private static Optional<Part> fromIlias(Node node) {
        return match(ILIAS, node).map(parts -> {
            String name = parts.group("first") + " " + parts.group("last");
            return new Part(new Student(node.name(), name, parts.group("id"), false), node, "");
        });
    }

    private static Optional<Matcher> match(Pattern pattern, Node node) {
        return Optional.of(pattern.matcher(Node.composed(node.name()))).filter(Matcher::matches);
    }
}
