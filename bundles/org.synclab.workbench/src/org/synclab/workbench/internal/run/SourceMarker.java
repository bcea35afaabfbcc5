package org.synclab.workbench.internal.run;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import org.synclab.trace.Event;
import org.synclab.trace.Origin;
import org.synclab.trace.Trace;
import org.synclab.ui.views.Hub;
import org.synclab.workbench.internal.files.Editors;

/** Marks the selected event's line in the editor. */
public final class SourceMarker {
    private SourceMarker() {}

    public static void followHub() {
        Hub.get().addListener(change -> {
            if (change == Hub.Change.SELECTION) {
                Hub.get().trace().ifPresent(trace -> mark(trace, Hub.get().selection()));
            }
        });
    }

    /** Does nothing unless an open file of the trace's name still has that line as the trace has it. */
    public static void mark(Trace trace, int event) {
        int line = event == Event.NONE ? 0 : trace.events().line(event);
        Origin origin = trace.origin();
        Optional<String> then = lineOf(origin.source(), line);
        if (then.isEmpty()) {
            return;
        }
        Map<Path, String> texts = Editors.texts();
        Editors.files().reversed().stream()
                .filter(file -> String.valueOf(file.getFileName()).equals(origin.file()))
                .filter(file -> then.equals(lineOf(texts.getOrDefault(file, ""), line)))
                .findFirst()
                .ifPresent(file -> Editors.mark(file, line));
    }

    private static Optional<String> lineOf(String text, int line) {
        return line < 1 ? Optional.empty() : text.lines().skip(line - 1).findFirst();
    }
}
