package org.synclab.grading;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.file.PathUtils;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.grading.internal.intake.Archive;
import org.synclab.grading.internal.intake.Node;
import org.synclab.grading.internal.intake.OnDisk;
import org.synclab.grading.internal.intake.Part;
import org.synclab.grading.internal.intake.Roster;
import org.synclab.grading.internal.intake.Search;
import org.synclab.grading.internal.intake.Wanted;

/** A class as it has arrived: a folder or a zip, from Moodle, Canvas or ILIAS, or with a folder or a zip per student. */
public final class Intake implements Closeable {
    private static final int MOST_ENTRIES = 200_000;

    private final Path source;
    private final Assignment assignment;
    private final Wanted wanted;
    private final Path scratch;
    private @Nullable Archive archive;
    private Roster roster = new Roster(Map.of(), List.of());

    private Intake(Path source, Assignment assignment) throws IOException {
        this.source = source;
        this.assignment = assignment;
        wanted = assignment.wanted();
        scratch = Files.createTempDirectory("synclab-grade");
    }

    /** Finds the students. Their files are not yet read. */
    public static Intake ofClass(Path source, Assignment assignment) throws IOException {
        Intake intake = new Intake(source, assignment);
        try {
            intake.findStudents();
            return intake;
        } catch (IOException e) {
            intake.close();
            throw e;
        }
    }

    /** Takes the folder, zip or file for one student's. */
    public static Intake ofOne(Path source, Assignment assignment) throws IOException {
        Intake intake = new Intake(source, assignment);
        Node node = new OnDisk(source.toAbsolutePath().normalize());
        Part part = new Part(Student.named(node.name()), node, node.isFolder() ? "" : node.name());
        intake.roster = new Roster(Map.of(part.student(), List.of(part)), List.of());
        return intake;
    }

    private void findStudents() throws IOException {
        if (Files.isDirectory(source)) {
            roster = Roster.of(new OnDisk(source), false, wanted);
            if (Files.isSameFile(source, assignment.folder())) {
                roster.parts().remove(Student.named(Assignment.HIDDEN));
            }
        } else {
            Archive opened = Archive.open(source, MOST_ENTRIES);
            archive = opened;
            roster = Roster.of(opened.root(), true, wanted);
        }
    }

    /** Everybody, in the same order on every machine. */
    public List<Student> students() {
        return List.copyOf(roster.parts().keySet());
    }

    /** The names of the files that lie among the submissions and are nobody's. */
    public List<String> strays() {
        return roster.strays();
    }

    /** Finds the student's files. They can be read until this is closed. */
    public Submission collect(Student student) throws IOException {
        Path folder = Files.createTempDirectory(scratch, "student");
        Search search = new Search(roster.parts().getOrDefault(student, List.of()), wanted, scratch);
        return new Submission(student, folder, search.copyTo(folder));
    }

    @Override
    public void close() throws IOException {
        if (archive instanceof Archive opened) {
            opened.close();
        }
        PathUtils.deleteDirectory(scratch);
    }
}
