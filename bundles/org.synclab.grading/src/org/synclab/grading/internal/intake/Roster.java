package org.synclab.grading.internal.intake;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.synclab.grading.Student;

/**
 * Who has handed in what.
 *
 * @param parts each student's folders and files, by the students' keys
 * @param strays the names of the files that are nobody's
 */
public record Roster(Map<Student, List<Part>> parts, List<String> strays) {
    private static final int MOST_WRAPPERS = 3;
    private static final Pattern ILIAS_TEAM = Pattern.compile("\\p{L}+[ _]\\d+");

    /** Reads a class. In a zip, people often put one more folder around it. */
    public static Roster of(Node root, boolean zipped, Wanted wanted) throws IOException {
        Node level = platformsFolder(root, MOST_WRAPPERS, wanted).orElse(zipped ? unwrapped(root, wanted) : root);
        Map<Student, List<Part>> parts = new TreeMap<>(Comparator.comparing(Student::key));
        List<String> strays = new ArrayList<>();
        boolean takesFiles = hasFlatSubmissions(level, wanted);
        for (Node child : level.children()) {
            Part.fromPlatform(child)
                    .filter(part -> takesFiles || child.isFolder())
                    .or(() -> Part.plain(child))
                    .ifPresentOrElse(
                            part -> parts.computeIfAbsent(part.student(), student -> new ArrayList<>())
                                    .add(part),
                            () -> strays.add(child.name()));
        }
        return new Roster(parts, strays);
    }

    /** Beside students' folders, a file such as {@code marks_2026_10_final.csv} only looks like one of Canvas's. */
    private static boolean hasFlatSubmissions(Node level, Wanted wanted) throws IOException {
        List<Node> children = level.children();
        return children.stream().noneMatch(Node::isFolder)
                || children.stream()
                        .flatMap(child -> Part.fromPlatform(child).stream())
                        .anyMatch(part -> part.node().isZip() || wanted.anyMatches(part.name()));
    }

    /** The deepest first, since an ILIAS assignment's title can look like a student's folder. */
    private static Optional<Node> platformsFolder(Node folder, int wrappers, Wanted wanted) throws IOException {
        Optional<Node> only = wrapper(folder, wanted);
        Optional<Node> deeper =
                wrappers > 0 && only.isPresent() ? platformsFolder(only.get(), wrappers - 1, wanted) : Optional.empty();
        if (deeper.isPresent()) {
            return deeper;
        }
        for (Node child : folder.children()) {
            if (Part.fromPlatform(child).isPresent() || isIliasTeam(child)) {
                return Optional.of(folder);
            }
        }
        return Optional.empty();
    }

    private static boolean isIliasTeam(Node node) throws IOException {
        return node.isFolder()
                && ILIAS_TEAM.matcher(node.name()).matches()
                && node.children().stream()
                        .anyMatch(member ->
                                member.isFolder() && Part.fromPlatform(member).isPresent());
    }

    private static Node unwrapped(Node root, Wanted wanted) throws IOException {
        Optional<Node> only = wrapper(root, wanted);
        return only.isPresent() && owners(only.get()).size() > 1 ? only.get() : root;
    }

    /** The one folder in it, if there is no other student and it is not evidently a student's own. */
    private static Optional<Node> wrapper(Node folder, Wanted wanted) throws IOException {
        List<Node> owners = owners(folder);
        if (owners.size() != 1 || !owners.getFirst().isFolder()) {
            return Optional.empty();
        }
        Node only = owners.getFirst();
        boolean isStudents = Part.fromMoodle(only).isPresent()
                || only.children().stream().anyMatch(child -> !child.isFolder() && wanted.anyMatches(child.name()));
        return isStudents ? Optional.empty() : Optional.of(only);
    }

    private static List<Node> owners(Node folder) throws IOException {
        return folder.children().stream()
                .filter(child -> child.isFolder()
                        || child.isZip()
                        || Part.fromPlatform(child).isPresent())
                .toList();
    }
}
