package org.synclab.grading;

import static org.synclab.charts.Html.escape;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;
import org.synclab.charts.Html;
import org.synclab.grading.Mark.Result;
import org.synclab.trace.AtomicFiles;

/** One student's marks as a self-contained web page, with the hint and the counterexample of each failure. */
public final class FeedbackPage {
    private FeedbackPage() {}

    /** Writes {@code STUDENT.html} into the folder. */
    public static void write(Grade grade, Path folder) throws IOException {
        AtomicFiles.write(folder.resolve(grade.student() + ".html"), html(grade));
    }

    static String html(Grade grade) {
        String title = "Feedback for " + grade.student();
        StringBuilder page = new StringBuilder("<h1>" + escape(title) + "</h1>\n");
        page.append("<div class=\"" + (grade.points() == grade.of() ? "good" : "bad") + "\"><p><b>")
                .append(grade.points() + " of " + grade.of() + " points</b></p></div>\n")
                .append("<table>\n<tr><th>Expectation</th><th>Result</th><th>Points</th></tr>\n");
        for (Mark mark : grade.marks()) {
            page.append("<tr><td>" + escape(mark.criterion().title()) + "</td><td>" + word(mark.result()))
                    .append("</td><td>" + mark.points() + " of "
                            + mark.criterion().points() + "</td></tr>\n");
        }
        page.append("</table>\n");
        Set<String> obstacles = new HashSet<>();
        for (Mark mark : grade.marks()) {
            if (mark.result() == Result.FAILED) {
                page.append(failure(mark));
            } else if (mark.result() != Result.PASSED && obstacles.add(mark.reason())) {
                page.append("<h2>Not judged</h2>\n<pre>" + lines(mark.reason()) + "</pre>\n");
            }
        }
        page.append("<p class=\"note\">To run these checks yourself, put your files into the lab's folder and run")
                .append(" <code>synclab test .</code> there.</p>\n");
        return Html.page(title, page);
    }

    private static String failure(Mark mark) {
        Criterion criterion = mark.criterion();
        return "<h2>" + escape(criterion.title()) + "</h2>\n"
                + "<p class=\"note\">" + escape(criterion.scenario()) + ", line " + criterion.line() + "</p>\n"
                + "<div class=\"bad\"><p>" + escape(mark.reason()) + "</p></div>\n"
                + (criterion.hint().isEmpty() ? "" : "<p><b>Hint:</b> " + escape(criterion.hint()) + "</p>\n")
                + (mark.diagram().isEmpty() ? "" : "<div class=\"wide\">" + mark.diagram() + "</div>\n");
    }

    private static String lines(String text) {
        return String.join("\n", text.lines().map(Html::escape).toList());
    }

    private static String word(Result result) {
        return switch (result) {
            case PASSED -> "✓ passed";
            case FAILED -> "✗ failed";
            case UNUSABLE, STOPPED -> "not judged";
        };
    }
}
