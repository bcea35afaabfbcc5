package org.synclab.cli.internal.classroom;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.charts.report.Words;
import org.synclab.cli.internal.Defines;
import org.synclab.cli.internal.JsonTask;
import org.synclab.cli.internal.Output;
import org.synclab.cli.internal.Refusal;
import org.synclab.cli.internal.Warmup;
import org.synclab.grading.Assignment;
import org.synclab.grading.ClassPage;
import org.synclab.grading.Feedback;
import org.synclab.grading.Grade;
import org.synclab.grading.GradeStatus;
import org.synclab.grading.Gradebook;
import org.synclab.grading.Grader;
import org.synclab.grading.Gradescope;
import org.synclab.grading.Intake;
import org.synclab.grading.Mark;
import org.synclab.grading.Quota;
import org.synclab.grading.Student;
import org.synclab.grading.Submission;
import org.synclab.grading.Worksheet;
import org.synclab.lab.SelfCommand;
import org.synclab.lab.Shard;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Grades a class. */
@Command(
        name = "grade",
        description = "Grades each student's files by a lab's expect lines.",
        footer = "%nStudents' code runs with your rights. This is no security sandbox.")
public final class GradeCommand extends JsonTask {
    @Parameters(index = "0", paramLabel = "LAB", description = "The folder of the instructor's scenarios.")
    private Path lab = Path.of("");

    @Parameters(
            index = "1",
            paramLabel = "SUBMISSIONS",
            description = "A folder or zip from Moodle, Canvas or ILIAS, or with a folder or zip for each student.")
    private Path submissions = Path.of("");

    @Mixin
    private Defines defines = new Defines();

    @Option(names = "--csv", paramLabel = "OUT", description = "Saves the points for a gradebook.")
    private @Nullable Path csv;

    @Option(names = "--junit", paramLabel = "OUT.xml", description = "Saves the results for a CI server.")
    private @Nullable Path junit;

    @Option(
            names = "--feedback",
            paramLabel = "DIR|OUT.zip",
            description = "Saves a page for each student. Moodle takes the zip back.")
    private @Nullable Path feedback;

    @Option(
            names = "--class-page",
            paramLabel = "OUT.html",
            description = "Saves an overview of how the class has failed.")
    private @Nullable Path classPage;

    @Option(names = "--worksheet", paramLabel = "IN.csv", description = "Moodle's grading worksheet, as downloaded.")
    private @Nullable Path worksheetIn;

    @Option(names = "--worksheet-out", paramLabel = "OUT.csv", description = "Saves it with the grades filled in.")
    private @Nullable Path worksheetOut;

    @Option(
            names = "--gradescope",
            paramLabel = "OUT.json",
            description = "Takes SUBMISSIONS for one student's, and saves the results for Gradescope.")
    private @Nullable Path gradescope;

    @Option(names = "--timeout", paramLabel = "SECONDS", description = "Per submission. Default: 600.")
    private double timeout = 600;

    @Option(names = "--memory", paramLabel = "MB", description = "Per submission. Default: ${DEFAULT-VALUE}.")
    private int memory = 1024;

    @Option(names = "--jobs", paramLabel = "N", description = "Submissions at once. Default: one per core.")
    private int jobs = Runtime.getRuntime().availableProcessors();

    @Option(names = "--shard", paramLabel = "I/N", description = "Grades only the I-th of N parts of the class.")
    private Shard shard = Shard.ALL;

    private final List<Grade> grades = new ArrayList<>();

    @Override
    public Integer call() throws IOException {
        Warmup.await();
        Assignment assignment = Assignment.read(lab, submissions, defines.values());
        Grader grader = new Grader(assignment, limits(), feedback != null || classPage != null, SelfCommand::of);
        requireWritableOutputs(assignment);
        Optional<Worksheet> worksheet = readWorksheet();
        ClassPage overview = new ClassPage(assignment.criteria());
        List<Student> unreached = grade(grader, overview);
        if (wantsJson()) {
            printJson(grades.stream().map(GradeCommand::json).toList());
        }
        Gradebook gradebook = new Gradebook(assignment.criteria(), grades, unreached);
        save(csv, gradebook::writeCsv);
        save(junit, gradebook::writeJUnit);
        save(classPage, overview::write);
        grades.stream().findFirst().ifPresent(grade -> save(gradescope, file -> Gradescope.write(grade, file)));
        worksheet.ifPresent(sheet -> {
            sheet.fill(grades).forEach(warning -> err().println(worksheetOut + ": warning: " + printable(warning)));
            save(worksheetOut, sheet::write);
        });
        if (!unreached.isEmpty()) {
            err().println("Stopped after " + grades.size() + " of "
                    + Words.count(grades.size() + unreached.size(), "submission") + ". Not graded: "
                    + printable(unreached.stream().map(Student::label).collect(Collectors.joining(", "))));
            return UNDECIDED;
        }
        summarise();
        return OK;
    }

    private void requireWritableOutputs(Assignment assignment) {
        Path[] inputs = Stream.concat(
                        assignment.criteria().stream().map(criterion -> lab.resolve(criterion.scenario())),
                        Stream.concat(Stream.of(submissions), Stream.ofNullable(worksheetIn)))
                .toArray(Path[]::new);
        requireWritable(csv, inputs);
        requireWritable(junit, inputs);
        requireWritable(classPage, inputs);
        requireWritable(worksheetOut, inputs);
        requireWritable(gradescope, inputs);
        if (feedback instanceof Path target && Feedback.isZip(target)) {
            requireWritable(target, inputs);
        }
    }

    private Optional<Worksheet> readWorksheet() {
        Path file = worksheetIn;
        if ((file == null) != (worksheetOut == null)) {
            throw new Refusal("--worksheet and --worksheet-out go together");
        } else if (file == null) {
            return Optional.empty();
        }
        try {
            return Optional.of(Worksheet.read(file));
        } catch (IOException e) {
            throw Refusal.reading(file, e);
        }
    }

    /** Returns the students who were not reached. */
    private List<Student> grade(Grader grader, ClassPage overview) throws IOException {
        Path pagesAt = feedback;
        try (Intake intake = gradescope == null
                        ? Intake.ofClass(submissions, grader.assignment())
                        : Intake.ofOne(submissions, grader.assignment());
                Feedback pages = pagesAt == null ? null : new Feedback(pagesAt)) {
            List<Student> students = shard.of(students(intake));
            List<Submission> collected = new ArrayList<>();
            for (Student student : students) {
                if (!session().isCancelled()) {
                    collected.add(intake.collect(student));
                }
            }
            Interruption.completes(
                    session(),
                    () -> grader.grade(collected, grade -> {
                        if (pages != null) {
                            save(pagesAt, unused -> pages.add(grade));
                        }
                        overview.add(grade);
                        report(grade, students);
                    }));
            List<Student> unreached = new ArrayList<>(students);
            grades.forEach(grade -> unreached.remove(grade.student()));
            return unreached;
        }
    }

    private Quota limits() {
        try {
            return new Quota(Duration.ofMillis(Math.round(timeout * 1000)), memory, jobs);
        } catch (IllegalArgumentException e) {
            throw new Refusal(String.valueOf(e.getMessage()));
        }
    }

    private List<Student> students(Intake intake) {
        if (intake.students().isEmpty()) {
            throw new Refusal(
                    submissions,
                    "there is no submission in it; each student needs a folder or a zip,"
                            + " or files named as by Moodle or Canvas");
        }
        intake.strays()
                .forEach(name -> err().println(submissions + ": warning: " + printable(name)
                        + " is no student's, so it is not graded"));
        return intake.students();
    }

    private void report(Grade grade, List<Student> students) {
        grades.add(grade.withoutDiagrams());
        if (!wantsJson()) {
            int width = students.stream()
                    .mapToInt(student -> student.label().length())
                    .max()
                    .orElse(1);
            String line = ("%-" + width + "s  %3s of %s  %s")
                    .formatted(grade.student().label(), grade.points(), grade.of(), grade.comment());
            out().println(printable(line).stripTrailing());
        }
        session()
                .progress(
                        grades.size() + " of " + students.size() + " graded", grades.size() / (double) students.size());
    }

    /** Students' control characters must not reach the terminal. */
    private static String printable(String text) {
        return text.replaceAll("\\p{Cc}", "?");
    }

    private void summarise() {
        if (!wantsJson()) {
            long perfect = grades.stream()
                    .filter(grade -> grade.points() == grade.of())
                    .count();
            long doubtful = grades.stream()
                    .filter(grade -> grade.status() != GradeStatus.GRADED)
                    .count();
            out().println(Words.count(grades.size(), "submission") + " graded, " + perfect + " with full marks"
                    + (doubtful == 0 ? "" : ", " + doubtful + " to look at"));
        }
        long stopped = gradesWith(Mark.Result.STOPPED);
        if (stopped > 0) {
            err().println("synclab: warning: " + Words.count(stopped, "submission")
                    + " did not run to the end; with a higher --timeout or --memory the marks may differ");
        }
        if (!grades.isEmpty() && gradesWith(Mark.Result.UNUSABLE) == grades.size()) {
            err().println("synclab: warning: no submission could be judged in full, so the fault may be the lab's;"
                    + " try 'synclab test' on it with a right solution");
            session()
                    .lab()
                    .catalog()
                    .refusals()
                    .forEach(refusal -> err().println("synclab: warning: the plugin " + refusal.plugin()
                            + " is not in use: " + refusal.reason()));
        }
    }

    private long gradesWith(Mark.Result result) {
        return grades.stream()
                .filter(grade -> grade.marks().stream().anyMatch(mark -> mark.result() == result))
                .count();
    }

    private static Map<String, @Nullable Object> json(Grade grade) {
        Map<String, @Nullable Object> object =
                Output.object("student", grade.student().key());
        object.put("points", grade.points());
        object.put("of", grade.of());
        object.put(
                "expectations", grade.marks().stream().map(GradeCommand::json).toList());
        object.put("name", grade.student().name());
        object.put("id", grade.student().id());
        object.put("status", grade.status().words());
        object.put("comment", grade.comment());
        return object;
    }

    private static Map<String, @Nullable Object> json(Mark mark) {
        Map<String, @Nullable Object> object =
                Output.object("title", mark.criterion().title());
        object.put("passed", mark.result() == Mark.Result.PASSED);
        object.put("points", mark.points());
        object.put("of", mark.criterion().points());
        object.put("reason", mark.reason());
        return object;
    }
}
