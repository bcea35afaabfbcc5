package org.synclab.grading;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(120)
class GraderTest {
    private static final Duration AMPLE = Duration.ofMinutes(10);

    private final List<Grade> grades = new ArrayList<>();

    @TempDir
    Path folder;

    @AfterEach
    void leavesNoProcess() {
        assertThat(ProcessHandle.current().children()).isEmpty();
    }

    @Test
    void aSubmissionThatMisbehavesFailsAloneAndKeepsWhatItHadEarned() throws Exception {
        grader(AMPLE).grade(submissions("exits", "floods", "hoards", "works"), grades::add);

        assertThat(grades)
                .extracting(grade -> grade.student().key() + " " + grade.points() + " "
                        + grade.trouble().orElse(""))
                .containsExactly(
                        "exits 2 ended early with status 7: goodbye",
                        "floods 2 stopped, because it flooded its output",
                        "hoards 2 stopped at the memory limit of 64 MB",
                        "works 5 ");
    }

    @Test
    void aSubmissionThatHangsIsStopped() throws Exception {
        grader(Duration.ofMillis(500)).grade(submissions("hangs"), grades::add);

        assertThat(grades.getFirst().trouble()).contains("stopped at the time limit of 0.5 s");
    }

    @Test
    void interruptionEndsEveryChild() throws Exception {
        Grader grader = grader(AMPLE);

        assertThatExceptionOfType(InterruptedException.class)
                .isThrownBy(() -> grader.grade(
                        submissions("works", "hangs", "hangs", "hangs"),
                        first -> Thread.currentThread().interrupt()));
    }

    @Test
    void interruptionKeepsTheGradesThatWaitedBehindASlowOne() throws Exception {
        Thread caller = Thread.currentThread();
        Grader grader = new Grader(TinyLab.in(folder), new Quota(AMPLE, 64, 2), false, (arguments, options) -> {
            if (arguments.getLast().endsWith("last")) {
                caller.interrupt();
                throw new IOException("stopped");
            }
            return FakeChild.command(arguments, options);
        });
        assertThatExceptionOfType(InterruptedException.class)
                .isThrownBy(() -> grader.grade(submissions("hangs", "works", "last"), grades::add));

        assertThat(grades).extracting(grade -> grade.student().key()).containsExactly("works");
    }

    private Grader grader(Duration timeout) throws IOException {
        return new Grader(TinyLab.in(folder), new Quota(timeout, 64, 2), false, FakeChild::command);
    }

    private List<Submission> submissions(String... names) {
        return Stream.of(names).map(folder::resolve).map(Submission::in).toList();
    }
}
