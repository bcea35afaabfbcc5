package org.synclab.grading;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.synclab.charts.Exports;
import org.synclab.charts.Moments;
import org.synclab.charts.report.PlainText;
import org.synclab.charts.report.Story;
import org.synclab.engine.Watcher;
import org.synclab.grading.Mark.Result;
import org.synclab.grading.internal.MarkLine;
import org.synclab.grading.internal.Sheet;
import org.synclab.grading.internal.SubmittedFiles;
import org.synclab.grading.internal.Terms;
import org.synclab.lab.Experiment;
import org.synclab.lab.Goal;
import org.synclab.lab.Judgement;
import org.synclab.lab.Lab;
import org.synclab.language.Diagnostic;
import org.synclab.language.ScenarioException;
import org.synclab.trace.Trace;

/**
 * Judges a submission in this process. A {@link Grader} has that done in a child process.
 *
 * @param lab knows the installed algorithms
 * @param assignment what is asked
 * @param drawsDiagrams whether failed marks get the diagram of their counterexample
 */
public record Examiner(Lab lab, Assignment assignment, boolean drawsDiagrams) {
    private static final int MAX_REASON = 4_000;

    /** The grade of the submission in that folder. */
    public Grade examine(Path submission) {
        List<Mark> marks = new ArrayList<>();
        examine(submission, marks::add);
        return new Grade(Submission.in(submission), marks);
    }

    /**
     * Is the child process of a {@link Grader}: prints each mark once it is known, so that it counts even if a later one
     * never comes. Halts the JVM when standard input ends, which it does when the grader dies.
     */
    public void reportToGrader(Path submission) {
        Thread.ofPlatform().daemon().start(() -> haltAfter(System.in));
        examine(submission, mark -> {
            System.out.writeBytes((MarkLine.format(mark) + "\n").getBytes(StandardCharsets.UTF_8));
            System.out.flush();
        });
        // The grader answers by ending the input. Java would wait a third of a second for a thread that still reads.
        System.out.close();
    }

    private static void haltAfter(InputStream lifeline) {
        try {
            lifeline.transferTo(OutputStream.nullOutputStream());
        } catch (IOException e) {
            System.err.println("lost the grader: " + e.getMessage());
        }
        Runtime.getRuntime().halt(1);
    }

    private void examine(Path submission, Consumer<Mark> marks) {
        SubmittedFiles files = new SubmittedFiles(submission, assignment.studentFiles());
        for (Sheet sheet : assignment.sheets()) {
            Optional<String> objection = sheet.studentFiles().stream()
                    .filter(name -> !Files.isRegularFile(submission.resolve(name)))
                    .map(Examiner::absence)
                    .findFirst();
            if (objection.isPresent()) {
                sheet.criteria().forEach(criterion -> marks.accept(unusable(criterion, objection.get())));
            } else {
                examine(sheet, files, marks);
            }
        }
    }

    private void examine(Sheet sheet, SubmittedFiles files, Consumer<Mark> marks) {
        List<Criterion> criteria = sheet.criteria();
        Experiment experiment;
        try {
            new Terms(lab, sheet, new SubmittedFiles(assignment.folder(), files.wanted())).impose(files);
            experiment = lab.load(sheet.source(), files, sheet.defines());
        } catch (ScenarioException refused) {
            criteria.forEach(criterion -> marks.accept(unusable(criterion, errors(refused))));
            return;
        }
        List<Goal> goals = experiment.goals();
        for (int i = 0; i < criteria.size(); i++) {
            marks.accept(judge(experiment, goals.get(i), criteria.get(i)));
        }
    }

    private Mark judge(Experiment experiment, Goal goal, Criterion criterion) {
        try {
            Judgement judgement = experiment.judge(List.of(goal), Watcher.NONE).getFirst();
            return new Mark(
                    criterion,
                    resultOf(judgement),
                    shortened(judgement.reason()),
                    judgement.evidence().filter(trace -> drawsDiagrams).map(this::evidence));
        } catch (ScenarioException refused) {
            return unusable(criterion, errors(refused));
        }
    }

    private Mark.Evidence evidence(Trace trace) {
        return new Mark.Evidence(
                trace.origin().background().flaw(),
                shortened(String.join("\n", PlainText.of(List.of(Story.of(trace))))),
                Exports.diagram(trace, Moments.onDemand(() -> lab.inspect(trace, true)))
                        .svg());
    }

    /** How far a search gets before memory runs low is up to the machine and the grader, so that is no verdict. */
    static Result resultOf(Judgement judgement) {
        if (judgement.isOpen()) {
            return judgement.lackedMemory() ? Result.STOPPED : Result.UNDECIDED;
        }
        return judgement.passed() ? Result.PASSED : Result.FAILED;
    }

    static String absence(String file) {
        return file + " is missing";
    }

    private static Mark unusable(Criterion criterion, String reason) {
        return new Mark(criterion, Result.UNUSABLE, shortened(reason));
    }

    static String errors(ScenarioException refused) {
        return refused.diagnostics().stream()
                .filter(Diagnostic::isError)
                .map(Diagnostic::render)
                .collect(Collectors.joining("\n"));
    }

    private static String shortened(String reason) {
        return reason.length() <= MAX_REASON ? reason : reason.substring(0, MAX_REASON) + "…";
    }
}
