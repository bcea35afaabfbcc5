package org.synclab.grading;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.synclab.charts.Csv;
import org.synclab.files.AtomicFiles;
import org.synclab.lab.JUnitReport;
import org.synclab.lab.JUnitReport.Case;
import org.synclab.lab.JUnitReport.Status;
import org.synclab.lab.JUnitReport.Suite;

/**
 * The grades of a class, for other programs.
 *
 * @param criteria what was asked
 * @param grades one for each student who was graded
 * @param unreached the students whom grading did not reach, because it was stopped
 */
public record Gradebook(List<Criterion> criteria, List<Grade> grades, List<Student> unreached) {
    private static final List<String> FIRST_COLUMNS = List.of("student", "points", "of");
    private static final List<String> LAST_COLUMNS = List.of("name", "id", "status", "comment");
    private static final String STOPPED = "grading was stopped";

    /** Writes a row for each student, with a column for each criterion between the first and the last ones. */
    public void writeCsv(Path file) throws IOException {
        List<Object> header = new ArrayList<>(FIRST_COLUMNS);
        criteria.forEach(criterion -> header.add(name(criterion)));
        header.addAll(LAST_COLUMNS);
        StringBuilder text = new StringBuilder();
        Csv.row(text, header);
        for (Grade grade : grades) {
            List<Object> points = new ArrayList<>(List.of(grade.points(), grade.of()));
            grade.marks().forEach(mark -> points.add(mark.points()));
            Csv.row(text, row(grade.student(), points, grade.status().words(), grade.comment()));
        }
        for (Student student : unreached) {
            Csv.row(text, row(student, Collections.nCopies(2 + criteria.size(), ""), "not reached", STOPPED));
        }
        // Excel takes a file for UTF-8 only if it begins with this mark, which other programs may trip over.
        AtomicFiles.write(file, (text.chars().allMatch(c -> c < 0x80) ? "" : "\uFEFF") + text);
    }

    private static List<Object> row(Student student, List<?> points, String status, String comment) {
        List<Object> row = new ArrayList<>(List.of(student.key()));
        row.addAll(points);
        row.addAll(List.of(student.name(), student.id(), status, comment));
        return row;
    }

    /** Writes a suite for each student, with a case for each criterion. */
    public void writeJUnit(Path file) throws IOException {
        List<Suite> suites = new ArrayList<>();
        grades.forEach(grade -> suites.add(new Suite(
                grade.student().key(), grade.marks().stream().map(this::toCase).toList())));
        Case stopped = new Case("is graded", Status.ERROR, STOPPED);
        unreached.forEach(student -> suites.add(new Suite(student.key(), List.of(stopped))));
        JUnitReport.write(file, suites);
    }

    private Case toCase(Mark mark) {
        Status status = switch (mark.result()) {
            case PASSED -> Status.PASSED;
            case FAILED, UNDECIDED -> Status.FAILED;
            case UNUSABLE, STOPPED -> Status.ERROR;
        };
        return new Case(name(mark.criterion()), status, mark.reasonAndHint());
    }

    /** The title, with its place if another column has that name too. */
    private String name(Criterion criterion) {
        String title = criterion.title();
        boolean ambiguous = FIRST_COLUMNS.contains(title)
                || LAST_COLUMNS.contains(title)
                || criteria.stream()
                                .filter(other -> other.title().equals(title))
                                .count()
                        > 1;
        return ambiguous ? title + " (" + criterion.scenario() + ":" + criterion.line() + ")" : title;
    }
}
