package org.synclab.grading;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.synclab.charts.Csv;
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
public record Gradebook(List<Criterion> criteria, List<Grade> grades, List<String> unreached) {

    /** Writes the columns {@code student}, {@code points}, {@code of}, and then the points for each criterion. */
    public void writeCsv(Path file) throws IOException {
        List<Object> header = new ArrayList<>(List.of("student", "points", "of"));
        criteria.forEach(criterion -> header.add(name(criterion)));
        List<List<Object>> rows = new ArrayList<>(List.of(header));
        for (Grade grade : grades) {
            List<Object> row = new ArrayList<>(List.of(grade.student(), grade.points(), grade.of()));
            grade.marks().forEach(mark -> row.add(mark.points()));
            rows.add(row);
        }
        for (String student : unreached) {
            List<Object> row = new ArrayList<>(Collections.nCopies(header.size(), ""));
            row.set(0, student);
            rows.add(row);
        }
        Csv.write(file, rows);
    }

    /** Writes a suite for each student, with a case for each criterion. */
    public void writeJUnit(Path file) throws IOException {
        List<Suite> suites = new ArrayList<>();
        grades.forEach(grade -> suites.add(new Suite(
                grade.student(), grade.marks().stream().map(this::toCase).toList())));
        Case stopped = new Case("is graded", Status.ERROR, "grading was stopped");
        unreached.forEach(student -> suites.add(new Suite(student, List.of(stopped))));
        JUnitReport.write(file, suites);
    }

    private Case toCase(Mark mark) {
        String name = name(mark.criterion());
        String hint = mark.criterion().hint();
        return switch (mark.result()) {
            case PASSED -> new Case(name, Status.PASSED, "");
            case FAILED -> new Case(name, Status.FAILED, mark.reason() + (hint.isEmpty() ? "" : "\nHint: " + hint));
            case UNUSABLE, STOPPED -> new Case(name, Status.ERROR, mark.reason());
        };
    }

    /** The title, with its place if another column has that name too. */
    private String name(Criterion criterion) {
        String title = criterion.title();
        boolean ambiguous = List.of("student", "points", "of").contains(title)
                || criteria.stream()
                                .filter(other -> other.title().equals(title))
                                .count()
                        > 1;
        return ambiguous ? title + " (" + criterion.scenario() + ":" + criterion.line() + ")" : title;
    }
}
