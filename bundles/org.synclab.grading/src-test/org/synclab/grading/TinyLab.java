package org.synclab.grading;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.synclab.lab.Catalog;
import org.synclab.lab.Lab;

/** A lab with two criteria, worth 2 and 3 points. */
final class TinyLab {
    static final String SCENARIO = """
            use "mine.scenario"
            param N = 1
            init { put(N) }
            expect run "Puts one" points 2 hint "Use <out>.": count("x", N) == 1
            expect run "Puts N" with N = 2 points 3: count("x", N) == 1
            """;

    static final Lab LAB = new Lab(new Catalog(List.of()));

    private TinyLab() {}

    /** Grades one student's folder or zip in this process. */
    static Grade examine(Assignment assignment, Path source) throws IOException {
        try (Intake intake = Intake.ofOne(source, assignment)) {
            return examine(assignment, intake.collect(intake.students().getFirst()));
        }
    }

    static Grade examine(Assignment assignment, Submission submission) {
        return new Grade(
                submission,
                new Examiner(LAB, assignment, false)
                        .examine(submission.folder())
                        .marks());
    }

    static List<String> entries(Path zip) throws IOException {
        try (ZipFile file = new ZipFile(zip.toFile())) {
            return file.stream().map(ZipEntry::getName).toList();
        }
    }

    static Assignment in(Path folder) throws IOException {
        write(folder.resolve("graded.scenario"), SCENARIO);
        return Assignment.read(folder, folder.getParent(), Map.of());
    }

    static void write(Path file, String text) throws IOException {
        Files.createDirectories(file.getParent());
        Files.writeString(file, text);
    }
}
