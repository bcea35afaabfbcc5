package org.synclab.workbench.internal.run;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.synclab.trace.Event;
import org.synclab.trace.Origin;
import org.synclab.trace.Place;
import org.synclab.trace.Trace;
import org.synclab.ui.views.Editors;
import org.synclab.ui.views.RunService;

/** Marks the selected event's line in the editor. */
public final class SourceMarker {
    private SourceMarker() {}

    public static void follow(RunService runs) {
        runs.addListener(change -> {
            if (change == RunService.Change.SELECTION) {
                runs.trace().ifPresent(trace -> mark(trace, runs.selection()));
            }
        });
    }

    /** Does nothing unless an open file of the trace's name still has that line as the trace has it. */
    public static void mark(Trace trace, int event) {
        if (event != Event.NONE) {
            mark(trace.origin(), new Place("", trace.events().line(event)));
        }
    }

    static void mark(Origin origin, Place place) {
        int line = place.line();
        String name = nameOf(place.file().isEmpty() ? origin.file() : place.file());
        List<String> then = origin.sources().entrySet().stream()
                .filter(source -> nameOf(source.getKey()).equals(name))
                .flatMap(source -> lineOf(source.getValue(), line).stream())
                .toList();
        Map<Path, String> texts = Editors.texts();
        Editors.files().reversed().stream()
                .filter(file -> String.valueOf(file.getFileName()).equals(name))
                .filter(file -> lineOf(texts.getOrDefault(file, ""), line)
                        .filter(then::contains)
                        .isPresent())
                .findFirst()
                .ifPresent(file -> Editors.mark(file, line));
    }

    /** A trace may come from another system, whose paths this one refuses. */
    private static String nameOf(String path) {
        return path.substring(path.lastIndexOf('/') + 1);
    }

    private static Optional<String> lineOf(String text, int line) {
        return line < 1 ? Optional.empty() : text.lines().skip(line - 1).findFirst();
    }
}
