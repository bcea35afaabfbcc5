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
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.synclab.grading.internal.Sheet;
import org.synclab.grading.internal.intake.Node;
import org.synclab.grading.internal.intake.OnDisk;
import org.synclab.grading.internal.intake.Part;
import org.synclab.grading.internal.intake.Wanted;
import org.synclab.language.ScenarioException;

/** A lab as its instructor wrote it: the graded scenarios, and the files that they expect from each student. */
public final class Assignment {
    /** The folder of the scenarios that count, and that students do not get. */
    static final String HIDDEN = "hidden";

    private final Path folder;
    private final Path submissions;
    private final Map<String, String> defines;
    private final List<Sheet> sheets;

    private Assignment(Path folder, Path submissions, Map<String, String> defines, List<Sheet> sheets) {
        this.folder = folder;
        this.submissions = submissions;
        this.defines = Map.copyOf(defines);
        this.sheets = sheets;
    }

    /**
     * Reads every scenario in and below the folder that has {@code expect} lines, except those that one of them names in
     * {@code use}: they are starter files.
     *
     * @param submissions the class's folder or zip, which is no part of the lab even if it lies within it
     * @param defines overrides of params, each for the scenarios that have such a param
     * @throws ScenarioException for a mistake in a scenario that shows without a student's files
     * @throws IOException if the folder cannot be read, or there is nothing to grade in it
     */
    public static Assignment read(Path folder, Path submissions, Map<String, String> defines) throws IOException {
        requireFolder(folder);
        List<Sheet> sheets = new ArrayList<>();
        for (Path file : scenariosIn(folder.toRealPath(), submissions.toRealPath())) {
            sheets.add(Sheet.read(folder, file, defines));
        }
        sheets.removeIf(sheet -> !sheet.mayBeGraded());
        Set<String> starters = new TreeSet<>();
        sheets.forEach(sheet -> starters.addAll(sheet.usedFiles()));
        sheets.removeIf(sheet -> starters.contains(sheet.name()));
        sheets.forEach(Sheet::requireSound);

        Assignment assignment = new Assignment(folder, submissions, defines, List.copyOf(sheets));
        assignment.requireSomethingToGrade();
        return assignment;
    }

    /** Reads a lab by itself. */
    public static Assignment read(Path folder) throws IOException {
        return read(folder, folder.resolve(".."), Map.of());
    }

    /** What a scenario's {@code expect} lines are worth without loading a student's files, or 0 if that cannot be told. */
    public static long worth(Path scenario, Map<String, String> defines) {
        try {
            Sheet sheet = Sheet.read(Path.of(""), scenario, defines);
            return sheet.file().isWellFormed()
                    ? sheet.criteria().stream().mapToLong(Criterion::points).sum()
                    : 0;
        } catch (IOException | ScenarioException e) {
            return 0;
        }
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

    /** The lab as students get it. */
    Assignment visiblePart() throws IOException {
        Assignment visible = new Assignment(
                folder,
                submissions,
                defines,
                sheets.stream().filter(sheet -> !isHidden(sheet.name())).toList());
        if (visible.sheets.isEmpty()) {
            throw refusal("all of its expect lines are hidden");
        }
        return visible;
    }

    Wanted wanted() {
        return new Wanted(studentFiles(), sheets.stream().map(Sheet::name).collect(Collectors.toSet()));
    }

    Path submissions() {
        return submissions;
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

    private static void requireFolder(Path folder) throws IOException {
        if (!Files.exists(folder)) {
            throw new NoSuchFileException(folder.toString());
        } else if (!Files.isDirectory(folder)) {
            throw new FileSystemException(folder.toString(), null, "it is no folder");
        }
    }

    /** Whether that path within a lab is kept from students. */
    static boolean isHidden(String path) {
        return path.toLowerCase(Locale.ROOT).startsWith(HIDDEN + "/");
    }

    /** The files in and below a lab's folder, by their paths within it. */
    static List<Path> filesIn(Path folder) throws IOException {
        Path lab = folder.toRealPath();
        try (Stream<Path> files = Files.walk(lab)) {
            return files.filter(file -> !Files.isDirectory(file))
                    .map(lab::relativize)
                    .filter(file -> Stream.of(Sheet.slashed(file).split("/")).noneMatch(Node::isLitter))
                    .sorted(Comparator.comparing(Sheet::slashed))
                    .toList();
        } catch (UncheckedIOException e) {
            throw Objects.requireNonNull(e.getCause());
        }
    }

    private static List<Path> scenariosIn(Path lab, Path submissions) throws IOException {
        Predicate<Path> isSubmitted = submissions.equals(lab)
                ? file -> !isHidden(Sheet.slashed(file))
                        && (file.getNameCount() > 1
                                || Part.fromPlatform(new OnDisk(lab.resolve(file)))
                                        .isPresent())
                : file -> submissions.startsWith(lab) && lab.resolve(file).startsWith(submissions);
        return filesIn(lab).stream()
                .filter(file -> file.toString().endsWith(".scenario") && !isSubmitted.test(file))
                .toList();
    }

    private void requireSomethingToGrade() throws IOException {
        if (sheets.isEmpty()) {
            throw refusal("no scenario in it has an expect line");
        }
        if (studentFiles().isEmpty()) {
            throw refusal("no scenario in it names a student's file, by use \"…\" or algorithm \"….java\"");
        }
        for (String file : studentFiles()) {
            if (isHidden(file)) {
                throw refusal("a scenario asks students for " + file + ", which they do not get; name it \"../"
                        + file.substring(HIDDEN.length() + 1) + "\"");
            }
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
