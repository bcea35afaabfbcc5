package org.synclab.grading;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import org.synclab.grading.internal.MarkLine;
import org.synclab.grading.internal.Supervision;

/**
 * Grades submissions, each in a process of its own and several at once, so that one that hangs, exits or floods its
 * output fails alone. The processes have all the rights of this one: this is no security sandbox.
 *
 * @param assignment what is asked
 * @param limits what grading may use
 * @param drawsDiagrams whether failed marks get the diagram of their counterexample
 * @param launcher starts SyncLab
 */
public record Grader(Assignment assignment, Quota limits, boolean drawsDiagrams, Launcher launcher) {
    /**
     * The command that a child is started with, as {@code COMMAND [--diagrams] [-D NAME=VALUE]… LAB CLASS FOLDER}. It must
     * call {@link Examiner#reportToGrader}.
     */
    public static final String CHILD_COMMAND = "grade-one";

    /** The status with which a child says that the user has stopped it, which stops all grading. */
    public static final int STATUS_AFTER_CTRL_C = 130;

    /** Prepares a process of SyncLab, as {@link org.synclab.lab.SelfCommand#of} does. */
    @FunctionalInterface
    public interface Launcher {
        /** A builder for the command with those arguments, on a JVM with those options. */
        ProcessBuilder command(List<String> arguments, List<String> javaOptions) throws IOException;
    }

    /**
     * Grades them all. The listener is called on this thread, in the order of the submissions. No process is left
     * behind, however the call ends, and no finished grade is withheld.
     *
     * @throws IOException if a process cannot be started
     * @throws InterruptedException if the calling thread is interrupted, which is how to cancel
     */
    public void grade(List<Submission> submissions, Consumer<Grade> listener) throws IOException, InterruptedException {
        int jobs = Math.clamp(submissions.size(), 1, limits.jobs());
        List<String> javaOptions = List.of(
                "-Xmx" + limits.memoryMb() + "m",
                "-XX:+ExitOnOutOfMemoryError",
                "-XX:TieredStopAtLevel=1", // in a few seconds, the optimising compiler costs more than it saves
                "-XX:ActiveProcessorCount=" + Math.max(1, Runtime.getRuntime().availableProcessors() / jobs));
        Queue<Future<Grade>> pending = new ArrayDeque<>();
        try (ExecutorService pool = Executors.newFixedThreadPool(jobs)) {
            try {
                submissions.forEach(submission -> pending.add(pool.submit(() -> grade(submission, javaOptions))));
                while (!pending.isEmpty()) {
                    Grade grade = await(pending.element());
                    pending.remove();
                    listener.accept(grade);
                }
            } finally {
                pool.shutdownNow();
            }
        } catch (IOException | InterruptedException e) {
            // Those that were finished while an earlier one was still running.
            pending.stream()
                    .filter(grade -> grade.state() == Future.State.SUCCESS)
                    .forEach(grade -> listener.accept(grade.resultNow()));
            throw e;
        }
    }

    private Grade grade(Submission submission, List<String> javaOptions) throws IOException, InterruptedException {
        Supervision.Outcome outcome =
                Supervision.run(launcher.command(arguments(submission.folder()), javaOptions), limits);
        List<Criterion> criteria = assignment.criteria();
        List<Mark> marks = new ArrayList<>();
        outcome.output()
                .lines()
                .takeWhile(line -> marks.size() < criteria.size())
                .forEach(
                        line -> MarkLine.parse(line, criteria.get(marks.size())).ifPresent(marks::add));
        for (Criterion unjudged : criteria.subList(marks.size(), criteria.size())) {
            marks.add(new Mark(unjudged, Mark.Result.STOPPED, outcome.ending()));
        }
        // The child knows only that a file is not there.
        marks.replaceAll(mark -> submission
                .gaps()
                .filter(gap -> mark.reason().equals(Examiner.absence(gap.file())))
                .map(gap -> new Mark(mark.criterion(), Mark.Result.UNUSABLE, gap.note()))
                .findFirst()
                .orElse(mark));
        return new Grade(submission, marks);
    }

    private List<String> arguments(Path submission) {
        List<String> arguments = new ArrayList<>(List.of(CHILD_COMMAND));
        if (drawsDiagrams) {
            arguments.add("--diagrams");
        }
        assignment.defines().forEach((name, value) -> arguments.addAll(List.of("-D", name + "=" + value)));
        arguments.add(assignment.folder().toAbsolutePath().toString());
        arguments.add(assignment.submissions().toAbsolutePath().toString());
        arguments.add(submission.toAbsolutePath().toString());
        return arguments;
    }

    private static Grade await(Future<Grade> grade) throws IOException, InterruptedException {
        try {
            return grade.get();
        } catch (ExecutionException e) {
            if (e.getCause() instanceof IOException failure) {
                throw failure;
            } else if (e.getCause() instanceof InterruptedException interruption) {
                throw interruption;
            }
            throw new IllegalStateException(e.getCause());
        }
    }
}
