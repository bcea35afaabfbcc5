package org.synclab.grading.internal;

import com.google.gson.JsonArray;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import java.util.List;
import java.util.Optional;
import org.synclab.grading.Criterion;
import org.synclab.grading.Mark;

/** How a child process hands a mark to the grader, which is the same SyncLab: a line for each criterion, in order. */
public final class MarkLine {
    static final String PREFIX = "mark ";

    private MarkLine() {}

    /** The line, without a line break. */
    public static String format(Mark mark) {
        JsonArray fields = new JsonArray();
        fields.add(mark.result().name());
        fields.add(mark.reason());
        mark.evidence()
                .ifPresent(
                        run -> List.of(run.flaw(), run.steps(), run.diagram()).forEach(fields::add));
        return PREFIX + fields;
    }

    /** The mark, unless the line is something else that the process printed, or was cut short. */
    public static Optional<Mark> parse(String line, Criterion criterion) {
        if (!line.startsWith(PREFIX + "[")) {
            return Optional.empty();
        }
        try {
            JsonArray fields =
                    JsonParser.parseString(line.substring(PREFIX.length())).getAsJsonArray();
            return Optional.of(new Mark(
                    criterion,
                    Mark.Result.valueOf(fields.get(0).getAsString()),
                    fields.get(1).getAsString(),
                    fields.size() == 2
                            ? Optional.empty()
                            : Optional.of(new Mark.Evidence(
                                    fields.get(2).getAsString(),
                                    fields.get(3).getAsString(),
                                    fields.get(4).getAsString()))));
        } catch (JsonParseException e) {
            return Optional.empty();
        }
    }
}
