package org.synclab.grading;

import java.util.List;
import java.util.Optional;
import org.synclab.grading.Mark.Result;

/**
 * One student's result.
 *
 * @param student the name of the submission's folder
 * @param marks one for each of the lab's criteria, in their order
 */
public record Grade(String student, List<Mark> marks) {
    /** Copies the marks. */
    public Grade {
        marks = List.copyOf(marks);
    }

    /** The points earned. */
    public long points() {
        return marks.stream().mapToLong(Mark::points).sum();
    }

    /** The points that could be earned. */
    public long of() {
        return marks.stream().mapToLong(mark -> mark.criterion().points()).sum();
    }

    /** In one line, why some criterion could not be judged at all. */
    public Optional<String> trouble() {
        return marks.stream()
                .filter(mark -> mark.result() == Result.UNUSABLE || mark.result() == Result.STOPPED)
                .flatMap(mark -> mark.reason().lines())
                .findFirst();
    }

    /** The same without the diagrams, which are too large to keep for a whole class. */
    public Grade withoutDiagrams() {
        return new Grade(
                student,
                marks.stream()
                        .map(mark -> new Mark(mark.criterion(), mark.result(), mark.reason(), ""))
                        .toList());
    }
}
