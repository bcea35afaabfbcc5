package org.synclab.charts.internal;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/** Tells a file's format by its name. */
public final class Endings {
    private Endings() {}

    /** The one of the known endings that the file has, in whatever case. */
    public static String of(Path file, List<String> known) {
        String name = file.toString().toLowerCase(Locale.ROOT);
        return known.stream()
                .filter(name::endsWith)
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("cannot tell what to write to " + file
                        + "; its name must end in " + String.join(", ", known.subList(0, known.size() - 1)) + " or "
                        + known.getLast()));
    }
}
