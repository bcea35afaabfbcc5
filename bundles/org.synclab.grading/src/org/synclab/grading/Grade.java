package org.synclab.grading;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.synclab.grading.Mark.Result;
import org.synclab.grading.Submission.Finding;

/**
 * One student's result.
 *
 * @param submission what was handed in
 * @param marks one for each of the lab's criteria, in their order
 */
public record Grade(Submission submission, List<Mark> marks) {
    /** Copies the marks. */
    public Grade {
        marks = List.copyOf(marks);
    }

    /** Whose it is. */
    public Student student() {
        return submission.student();
    }

    /** The points earned. */
    public long points() {
        return marks.stream().mapToLong(Mark::points).sum();
    }

    /** The points that could be earned. */
    public long of() {
        return marks.stream().mapToLong(mark -> mark.criterion().points()).sum();
    }

    /** Whether every criterion was decided, or else the first reason why not. */
    public GradeStatus status() {
        return submission
                .gaps()
                .map(Finding::status)
                .findFirst()
                .or(() -> firstUndecided()
                        .map(mark -> mark.result() == Result.UNUSABLE
                                ? GradeStatus.DOES_NOT_COMPILE
                                : GradeStatus.HIT_A_LIMIT))
                .orElse(GradeStatus.GRADED);
    }

    /** In one line, why the status is not {@link GradeStatus#GRADED}. */
    public Optional<String> trouble() {
        return submission
                .gaps()
                .map(Finding::note)
                .findFirst()
                .or(() -> firstUndecided().flatMap(mark -> mark.reason().lines().findFirst()));
    }

    /** In one line, all that the points do not say. */
    public String comment() {
        List<String> remarks = new ArrayList<>(submission.notes());
        trouble().ifPresent(remarks::addFirst);
        if (student().late()) {
            remarks.add("handed in late");
        }
        return String.join("; ", remarks);
    }

    /** The same without the diagrams, which are too large to keep for a whole class. */
    public Grade withoutDiagrams() {
        return new Grade(
                submission,
                marks.stream()
                        .map(mark -> new Mark(mark.criterion(), mark.result(), mark.reason()))
                        .toList());
    }

    private Optional<Mark> firstUndecided() {
        return marks.stream()
                .filter(mark -> mark.result() != Result.PASSED && mark.result() != Result.FAILED)
                .findFirst();
    }
}
