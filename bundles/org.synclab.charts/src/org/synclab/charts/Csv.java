package org.synclab.charts;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.files.AtomicFiles;

/** The one way to write CSV: RFC 4180, with numbers as numbers, and no text that a spreadsheet would take for a formula. */
public final class Csv {
    private static final Pattern FORMULA = Pattern.compile("[\\t\\r\\n]|[\\s\\p{Z}]*+[=+\\-@＝＋－＠]");
    private static final Pattern NUMBER = Pattern.compile("-\\d+(\\.\\d+)?");

    private Csv() {}

    /** Writes a file atomically. The first row is usually the header. */
    public static void write(Path file, Iterable<? extends List<?>> rows) throws IOException {
        AtomicFiles.write(file, out -> {
            for (List<?> cells : rows) {
                row(out, cells);
            }
        });
    }

    /** Appends one row and its line break. */
    public static void row(Appendable out, List<?> cells) throws IOException {
        CSVFormat.RFC4180.printRecord(out, cells.stream().map(Csv::cell).toArray());
    }

    /** Null and numbers that are not finite are empty. Text that begins like a formula gets an apostrophe. */
    private static String cell(@Nullable Object value) {
        if (value instanceof Double number) {
            return Double.isFinite(number)
                    ? BigDecimal.valueOf(number).stripTrailingZeros().toPlainString()
                    : "";
        }
        String text = value == null ? "" : value.toString();
        return FORMULA.matcher(text).lookingAt() && !NUMBER.matcher(text).matches() ? "'" + text : text;
    }
}
