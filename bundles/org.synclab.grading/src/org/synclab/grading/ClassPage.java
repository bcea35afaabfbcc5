package org.synclab.grading;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.synclab.charts.report.Html;
import org.synclab.charts.report.Part;
import org.synclab.charts.report.Phrase;
import org.synclab.charts.report.Report;
import org.synclab.charts.report.Words;
import org.synclab.files.AtomicFiles;

/** The class on one page, for the instructor: the points by expectation, and who fails in the same way. */
public final class ClassPage {
    private static final Pattern PARTICULARS = Pattern.compile("^with seed -?\\d+, |\\([^)]*\\)|\\d+");

    private final List<Criterion> criteria;
    private final List<Grade> grades = new ArrayList<>();
    private final Map<List<String>, Group> groups = new LinkedHashMap<>();

    /** Students who fail in the same way. Only the example keeps its diagram. */
    private record Group(Mark example, List<Criterion> failed, List<Student> students) {}

    /** Begins with nobody. */
    public ClassPage(List<Criterion> criteria) {
        this.criteria = List.copyOf(criteria);
    }

    /** Counts one more student. */
    public void add(Grade grade) {
        grades.add(grade.withoutDiagrams());
        List<Mark> failures = grade.marks().stream().filter(Mark::isFailure).toList();
        if (!failures.isEmpty()) {
            Mark example = failures.stream()
                    .filter(mark -> mark.evidence().isPresent())
                    .findFirst()
                    .orElse(failures.getFirst());
            List<Criterion> failed = failures.stream().map(Mark::criterion).toList();
            groups.computeIfAbsent(
                            grade.marks().stream().map(ClassPage::way).toList(),
                            way -> new Group(example, failed, new ArrayList<>()))
                    .students()
                    .add(grade.student());
        }
    }

    /** How a criterion failed, without the numbers and details that differ from one student's run to another's. */
    private static String way(Mark mark) {
        String reason = mark.isFailure() ? mark.reason().lines().findFirst().orElse("") : "";
        return mark.result() + PARTICULARS.matcher(reason).replaceAll("");
    }

    /** Writes it atomically. */
    public void write(Path file) throws IOException {
        AtomicFiles.write(file, Html.page(report()));
    }

    Report report() {
        List<Part> parts = new ArrayList<>(List.of(
                new Part.Heading("Points by expectation"),
                new Part.Table(
                        List.of("Expectation", "Worth", "Mean", "Passed", "Failed", "Not decided"),
                        IntStream.range(0, criteria.size())
                                .mapToObj(this::tally)
                                .toList())));
        groups.values().stream()
                .sorted(Comparator.comparingInt(group -> -group.students().size()))
                .forEach(group -> parts.addAll(describe(group)));
        List<Grade> doubtful = grades.stream()
                .filter(grade -> grade.status() != GradeStatus.GRADED)
                .toList();
        if (!doubtful.isEmpty()) {
            parts.add(new Part.Heading("To look at"));
            parts.add(new Part.Table(
                    List.of("Student", "Status", "Comment"),
                    doubtful.stream()
                            .map(grade -> Part.Table.row(
                                    grade.student().label(), grade.status().words(), grade.comment()))
                            .toList()));
        }
        long perfect =
                grades.stream().filter(grade -> grade.points() == grade.of()).count();
        return new Report(
                "The class", Words.count(grades.size(), "submission") + ", " + perfect + " with full marks", parts);
    }

    private List<List<Phrase>> tally(int index) {
        List<Mark> marks =
                grades.stream().map(grade -> grade.marks().get(index)).toList();
        long passed = marks.stream()
                .filter(mark -> mark.result() == Mark.Result.PASSED)
                .count();
        long failed = marks.stream()
                .filter(mark -> mark.result() == Mark.Result.FAILED)
                .count();
        double mean = marks.stream().mapToLong(Mark::points).average().orElse(0);
        return Part.Table.row(
                criteria.get(index).title(),
                String.valueOf(criteria.get(index).points()),
                String.format(Locale.ROOT, "%.2f", mean),
                String.valueOf(passed),
                String.valueOf(failed),
                String.valueOf(marks.size() - passed - failed));
    }

    private List<Part> describe(Group group) {
        int size = group.students().size();
        String failed = group.failed().size() == criteria.size()
                ? "every expectation"
                : group.failed().stream()
                        .map(criterion -> "“" + criterion.title() + "”")
                        .collect(Collectors.joining(", "));
        return List.of(
                new Part.Heading(Words.count(size, "student") + (size == 1 ? " fails " : " fail ") + failed),
                new Part.Paragraph(
                        Phrase.of(group.students().stream().map(Student::label).collect(Collectors.joining(", ")))),
                new Part.Note(
                        "This is the run of " + group.students().getFirst().label() + "."),
                FeedbackPage.failure(group.example()));
    }
}
