package org.synclab.workbench.internal.lab;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.synclab.grading.Assignment;
import org.synclab.grading.Criterion;
import org.synclab.language.ScenarioException;
import org.synclab.language.SourceText;
import org.synclab.ui.views.Editors;

/**
 * A lab's folder, as it was when it was read. Reading is not for the UI thread.
 *
 * @param text its README.md, or empty
 * @param criteria its {@code expect} lines
 * @param toHandIn the files that come from the student
 */
record Handout(Path folder, String text, List<Criterion> criteria, List<Path> toHandIn) {
    /** All scenarios below a lab are parsed, which must not happen to somebody's home folder. */
    private static final int MAX_FILES = 2_000;

    private static final Pattern POINTS = Pattern.compile("\\bpoints\\s+\\d");

    /** @throws IOException also if it is no lab, with the reason */
    static Handout read(Path folder) throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            if (files.skip(MAX_FILES).findAny().isPresent()) {
                throw new IOException("it holds more than " + MAX_FILES + " files; choose the folder of one lab");
            }
        }
        Assignment assignment = Assignment.read(folder);
        Optional<Path> readme =
                children(folder).stream().filter(Handout::isReadme).findFirst();
        return new Handout(
                folder,
                readme.isPresent() ? SourceText.read(readme.get()).text() : "",
                assignment.criteria(),
                assignment.studentFiles().stream().map(folder::resolve).toList());
    }

    /** The lab in that folder, if it says that it is one: by a README.md, or by a scenario that gives points. */
    static Optional<Handout> in(Path folder) {
        try {
            for (Path file : children(folder)) {
                if (isReadme(file)
                        || Editors.hasEnding(file, ".scenario")
                                && POINTS.matcher(SourceText.read(file).text()).find()) {
                    return Optional.of(read(folder));
                }
            }
            return Optional.empty();
        } catch (IOException | UncheckedIOException | ScenarioException noLab) {
            return Optional.empty();
        }
    }

    /** The lab that has the file as a scenario or asks for it, in the file's folder or the one above. */
    static Optional<Handout> around(Path file) {
        return Stream.iterate(file.getParent(), Objects::nonNull, Path::getParent)
                .limit(2)
                .flatMap(folder -> in(folder).stream())
                .filter(lab -> lab.files().contains(file))
                .findFirst();
    }

    String name() {
        return String.valueOf(folder.getFileName());
    }

    /** The graded scenarios, those that students get first. */
    List<Path> scenarios() {
        return Stream.concat(criteria.stream().filter(line -> !line.isHidden()), criteria.stream())
                .map(line -> folder.resolve(line.scenario()))
                .distinct()
                .toList();
    }

    List<Criterion> criteriaOf(Path scenario) {
        return criteria.stream()
                .filter(line -> folder.resolve(line.scenario()).equals(scenario))
                .toList();
    }

    /** All that the points depend on. */
    List<Path> files() {
        return Stream.concat(toHandIn.stream(), scenarios().stream()).toList();
    }

    /** A file's path within the lab. */
    String nameOf(Path file) {
        return folder.relativize(file).toString().replace('\\', '/');
    }

    private static boolean isReadme(Path file) {
        return String.valueOf(file.getFileName()).equalsIgnoreCase("README.md");
    }

    private static List<Path> children(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.limit(MAX_FILES).filter(Files::isRegularFile).sorted().toList();
        }
    }
}
