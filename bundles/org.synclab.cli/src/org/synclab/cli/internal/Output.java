package org.synclab.cli.internal;

import com.google.gson.GsonBuilder;
import java.io.PrintWriter;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.eclipse.jdt.annotation.Nullable;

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
        int[] widths = new int[rows.stream().mapToInt(List::size).max().orElse(0)];
        rows.forEach(row -> IntStream.range(0, row.size())
                .forEach(i -> widths[i] = Math.max(widths[i], row.get(i).length())));
        for (List<String> row : rows) {
            StringBuilder line = new StringBuilder(indent);
            IntStream.range(0, row.size())
                    .forEach(i -> line.append(row.get(i))
                            .append(" ".repeat(widths[i] - row.get(i).length() + 2)));
            out.println(line.toString().stripTrailing());
        }
    }

    /** A count with its noun, such as "1 file" or "2 files". */
    public static String count(long count, String noun) {
        return count + " " + noun + (count == 1 ? "" : "s");
    }
}
