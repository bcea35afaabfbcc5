package org.synclab.cli.internal.classroom;

import java.io.IOException;
import java.nio.file.Path;
import org.synclab.cli.internal.Defines;
import org.synclab.cli.internal.Task;
import org.synclab.grading.Assignment;
import org.synclab.grading.Examiner;
import org.synclab.grading.Grader;
import org.synclab.lab.Lab;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The child process that {@code grade} starts for each submission. */
@Command(name = Grader.CHILD_COMMAND, hidden = true, description = "Is started by 'synclab grade'.")
public final class GradeOneCommand extends Task {
    @Parameters(index = "0", paramLabel = "LAB")
    private Path lab = Path.of("");

    @Parameters(index = "1", paramLabel = "CLASS")
    private Path submissions = Path.of("");

    @Parameters(index = "2", paramLabel = "FOLDER")
    private Path submission = Path.of("");

    @Mixin
    private Defines defines = new Defines();

    @Option(names = "--diagrams")
    private boolean diagrams;

    @Override
    public Integer call() throws IOException {
        // Otherwise the process would go on grading for a while.
        session().onCancel(() -> Runtime.getRuntime().halt(Grader.STATUS_AFTER_CTRL_C));
        Lab installed = session().lab();
        Assignment assignment = Assignment.read(lab, submissions, defines.values());
        new Examiner(installed, assignment, diagrams).reportToGrader(submission);
        return OK;
    }
}
