package org.synclab.cli.internal.classroom;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.charts.report.Words;
import org.synclab.cli.internal.Defines;
import org.synclab.cli.internal.JsonTask;
import org.synclab.cli.internal.Output;
import org.synclab.cli.internal.Refusal;
import org.synclab.grading.Assignment;
import org.synclab.grading.FeedbackPage;
import org.synclab.grading.Grade;
import org.synclab.grading.Gradebook;
import org.synclab.grading.Grader;
import org.synclab.grading.Limits;
import org.synclab.grading.Mark;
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

    @Parameters(index = "1", paramLabel = "SUBMISSIONS", description = "A folder with a folder for each student.")
    private Path submissions = Path.of("");

    @Mixin
    private Defines defines = new Defines();

    @Option(names = "--csv", paramLabel = "OUT", description = "Saves the points for a gradebook.")
    private @Nullable Path csv;

    @Option(names = "--junit", paramLabel = "OUT.xml", description = "Saves the results for a CI server.")
    private @Nullable Path junit;

    @Option(names = "--feedback", paramLabel = "DIR", description = "Saves a page for each student there.")
    private @Nullable Path feedback;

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
        Assignment assignment = Assignment.read(lab, submissions, defines.values());
        Grader grader = new Grader(assignment, limits(), feedback != null, SelfCommand::of);
        List<Path> students = shard.of(students());
        Path[] scenarios = assignment.criteria().stream()
                .map(criterion -> lab.resolve(criterion.scenario()))
                .toArray(Path[]::new);
        requireWritable(csv, scenarios);
        requireWritable(junit, scenarios);
        save(feedback, Files::createDirectories);

        int width = students.stream()
                .mapToInt(student -> student.getFileName().toString().length())
                .max()
                .orElse(0);
        Interruption.completes(session(), () -> grader.grade(students, grade -> report(grade, width, students.size())));
        if (wantsJson()) {
            printJson(grades.stream().map(GradeCommand::json).toList());
        }
        List<String> unreached = new ArrayList<>(students.stream()
                .map(student -> student.getFileName().toString())
                .toList());
        grades.forEach(grade -> unreached.remove(grade.student()));
        Gradebook gradebook = new Gradebook(assignment.criteria(), grades, unreached);
        save(csv, gradebook::writeCsv);
        save(junit, gradebook::writeJUnit);
        if (!unreached.isEmpty()) {
            err().println("Stopped after " + grades.size() + " of " + Words.count(students.size(), "submission")
                    + ". Not graded: " + printable(String.join(", ", unreached)));
            return UNDECIDED;
        }
        summarise();
        return OK;
    }

    private Limits limits() {
        try {
            return new Limits(Duration.ofMillis(Math.round(timeout * 1000)), memory, jobs);
        } catch (IllegalArgumentException e) {
            throw new Refusal(String.valueOf(e.getMessage()));
        }
    }

    private List<Path> students() throws IOException {
        List<Path> folders = Grader.submissionsIn(submissions);
        if (folders.isEmpty()) {
            throw new Refusal(submissions, "there is no folder in it; each student's files need a folder of their own");
        }
        Grader.strayFilesIn(submissions)
                .forEach(file -> err().println(file + ": warning: this is no folder, so it is not graded"));
        return folders;
    }

    private void report(Grade grade, int width, int total) {
        save(feedback, folder -> FeedbackPage.write(grade, folder));
        grades.add(grade.withoutDiagrams());
        if (!wantsJson()) {
            String line = grade.student()
                    + " ".repeat(width - grade.student().length())
                    + "  %3s of %s".formatted(grade.points(), grade.of())
                    + grade.trouble().map(trouble -> "  " + trouble).orElse("");
            out().println(printable(line));
        }
        session().progress(grades.size() + " of " + total + " graded", grades.size() / (double) total);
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
            out().println(Words.count(grades.size(), "submission") + " graded, " + perfect + " with full marks");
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
        return Output.object(
                "student",
                grade.student(),
                "points",
                grade.points(),
                "of",
                grade.of(),
                "expectations",
                grade.marks().stream().map(GradeCommand::json).toList());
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
