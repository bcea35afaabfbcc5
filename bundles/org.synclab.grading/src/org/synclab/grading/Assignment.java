package org.synclab.grading;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.synclab.grading.internal.Sheet;
import org.synclab.language.ScenarioException;

/** A lab as its instructor wrote it: the graded scenarios, and the files that they expect from each student. */
public final class Assignment {
    private final Path folder;
    private final Map<String, String> defines;
    private final List<Sheet> sheets;

    private Assignment(Path folder, Map<String, String> defines, List<Sheet> sheets) {
        this.folder = folder;
        this.defines = Map.copyOf(defines);
        this.sheets = sheets;
    }

    /**
     * Reads every scenario in and below the folder that has {@code expect} lines, except those that one of them names in
     * {@code use}: they are starter files.
     *
     * @param submissions the folder of the students' folders, which are no part of the lab even if they lie within it
     * @param defines overrides of params, each for the scenarios that have such a param
     * @throws ScenarioException for a mistake in a scenario that shows without a student's files
     * @throws IOException if the folder cannot be read, or there is nothing to grade in it
     */
    public static Assignment read(Path folder, Path submissions, Map<String, String> defines) throws IOException {
        requireFolder(folder);
        requireFolder(submissions);
        List<Sheet> sheets = new ArrayList<>();
        for (Path file : scenariosIn(folder.toRealPath(), submissions.toRealPath())) {
            sheets.add(Sheet.read(folder, file, defines));
        }
        sheets.removeIf(sheet -> !sheet.mayBeGraded());
        Set<String> starters = new TreeSet<>();
        sheets.forEach(sheet -> starters.addAll(sheet.usedFiles()));
        sheets.removeIf(sheet -> starters.contains(sheet.name()));
        sheets.forEach(Sheet::requireSound);

        Assignment assignment = new Assignment(folder, defines, List.copyOf(sheets));
        assignment.requireSomethingToGrade();
        return assignment;
    }

    /** The lab's {@code expect} lines, by file name and then by line. */
    public List<Criterion> criteria() {
        return sheets.stream().flatMap(sheet -> sheet.criteria().stream()).toList();
    }

    /** The files that come from the student, by their paths within the lab. */
    public Set<String> studentFiles() {
        Set<String> files = new TreeSet<>();
        sheets.forEach(sheet -> files.addAll(sheet.studentFiles()));
        return files;
    }

    Path folder() {
        return folder;
    }

    Map<String, String> defines() {
        return defines;
    }

    List<Sheet> sheets() {
        return sheets;
    }

    static void requireFolder(Path folder) throws IOException {
        if (!Files.exists(folder)) {
            throw new NoSuchFileException(folder.toString());
        } else if (!Files.isDirectory(folder)) {
            throw new FileSystemException(folder.toString(), null, "it is no folder");
        }
    }

    /** Whether a tool made this file or folder, such as git or the Finder. */
    static boolean isLitter(Path name) {
        return name.toString().startsWith(".") || name.toString().equals("__MACOSX");
    }

    private static List<Path> scenariosIn(Path lab, Path submissions) throws IOException {
        try (Stream<Path> files = Files.walk(lab)) {
            return files.filter(file -> !(submissions.startsWith(lab) && isInFolderOf(submissions, file)))
                    .map(lab::relativize)
                    .filter(Assignment::isScenario)
                    .sorted(Comparator.comparing(Sheet::slashed))
                    .toList();
        } catch (UncheckedIOException e) {
            throw Objects.requireNonNull(e.getCause());
        }
    }

    private static boolean isInFolderOf(Path parent, Path file) {
        return file.startsWith(parent) && file.getNameCount() > parent.getNameCount() + 1;
    }

    private static boolean isScenario(Path relative) {
        for (Path part : relative) {
            if (isLitter(part)) {
                return false;
            }
        }
        return relative.toString().endsWith(".scenario");
    }

    private void requireSomethingToGrade() throws IOException {
        if (sheets.isEmpty()) {
            throw refusal("no scenario in it has an expect line");
        }
        if (studentFiles().isEmpty()) {
            throw refusal("no scenario in it names a student's file, by use \"…\" or algorithm \"….java\"");
        }
        for (String param : defines.keySet()) {
            if (sheets.stream().noneMatch(sheet -> sheet.defines().containsKey(param))) {
                throw refusal("no scenario in it has a param " + param);
            }
        }
    }

    private IOException refusal(String reason) {
        return new FileSystemException(folder.toString(), null, reason);
    }
}
