package org.synclab.grading;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/**
 * One student's files, ready to be judged.
 *
 * @param student whose they are
 * @param folder has each file that was found, under its name in the lab
 * @param findings how the search for each file went
 */
public record Submission(Student student, Path folder, List<Finding> findings) {
    /**
     * How the search for one file went.
     *
     * @param file its path within the lab
     * @param status {@link GradeStatus#GRADED} if it was found
     * @param note what was taken or why nothing was; empty if it lay where it should
     */
    public record Finding(String file, GradeStatus status, String note) {}

    /** A folder in which the files already lie as in the lab. */
    public static Submission in(Path folder) {
        return new Submission(Student.named(String.valueOf(folder.getFileName())), folder, List.of());
    }

    /** The files that could not be taken. */
    Stream<Finding> gaps() {
        return findings.stream().filter(finding -> finding.status() != GradeStatus.GRADED);
    }

    /** Which files were taken from another place or under another name. */
    public List<String> notes() {
        return findings.stream()
                .filter(finding -> finding.status() == GradeStatus.GRADED
                        && !finding.note().isEmpty())
                .map(Finding::note)
                .toList();
    }
}
