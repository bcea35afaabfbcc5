package org.synclab.benchmarks.space;

import java.util.Collection;
import java.util.Locale;

/** The lines that the benchmarks print: a figure, its target, and whether that holds. */
final class Report {
    private Report() {}

    static void line(String name, boolean holds, String format, Object... figures) {
        System.out.printf(
                Locale.ROOT,
                "%-36s %s  %s%n",
                name,
                String.format(Locale.ROOT, format, figures),
                holds ? "holds" : "MISSED");
    }

    static double median(Collection<Double> values) {
        return values.stream().sorted().toList().get(values.size() / 2);
    }
}
