package org.synclab.cli.internal;

import com.google.gson.GsonBuilder;
import java.io.PrintWriter;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.charts.report.PlainText;

/** Formats that several commands print. */
public final class Output {
    private Output() {}

    /** Prints one JSON value on one line. */
    public static void json(PrintWriter out, Object value) {
        new GsonBuilder().serializeNulls().disableHtmlEscaping().create().toJson(value, out);
        out.println();
    }

    /** A JSON object from names and values in turn, in that order. */
    public static Map<String, @Nullable Object> object(@Nullable Object... namesAndValues) {
        Map<String, @Nullable Object> object = new LinkedHashMap<>();
        for (int i = 0; i < namesAndValues.length; i += 2) {
            object.put(String.valueOf(namesAndValues[i]), namesAndValues[i + 1]);
        }
        return object;
    }

    /** Prints rows in aligned columns, each line after that indent. */
    public static void table(PrintWriter out, String indent, List<List<String>> rows) {
        PlainText.table(indent, rows).forEach(out::println);
    }
}
