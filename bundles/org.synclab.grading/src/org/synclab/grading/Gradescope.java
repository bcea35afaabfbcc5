package org.synclab.grading;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Path;
import org.synclab.files.AtomicFiles;

/** One grade as the {@code results.json} of a Gradescope autograder. */
public final class Gradescope {
    private Gradescope() {}

    /** Writes a test for each criterion. Students see the hidden ones only once grades are published. */
    public static void write(Grade grade, Path file) throws IOException {
        JsonArray tests = new JsonArray();
        for (Mark mark : grade.marks()) {
            JsonObject test = new JsonObject();
            test.addProperty("name", mark.criterion().title());
            test.addProperty("score", mark.points());
            test.addProperty("max_score", mark.criterion().points());
            test.addProperty("status", mark.result() == Mark.Result.PASSED ? "passed" : "failed");
            test.addProperty("output", mark.reasonAndHint());
            test.addProperty("visibility", mark.criterion().isHidden() ? "after_published" : "visible");
            tests.add(test);
        }
        // Students see this at once, so it must not tell how a hidden criterion went.
        Grade visible = new Grade(
                grade.submission(),
                grade.marks().stream()
                        .filter(mark -> !mark.criterion().isHidden())
                        .toList());
        JsonObject results = new JsonObject();
        results.addProperty("output", visible.comment());
        results.addProperty("output_format", "text");
        results.addProperty("test_output_format", "text");
        results.add("tests", tests);
        AtomicFiles.write(file, results + "\n");
    }
}
