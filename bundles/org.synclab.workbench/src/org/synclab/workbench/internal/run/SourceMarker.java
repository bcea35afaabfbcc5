package org.synclab.workbench.internal.run;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.ObjectUtils;
import org.synclab.trace.Event;
import org.synclab.trace.Origin;
import org.synclab.trace.Trace;
import org.synclab.ui.views.Hub;
import org.synclab.workbench.internal.files.Editors;
import org.synclab.workbench.internal.page.Span;

/** Marks the selected event's line in the editor. */
public final class SourceMarker {
    /** Such as "line 5", "line 5 of lib.scenario" or "Mine.java:5". */
    private static final Pattern PLACE = Pattern.compile(
            "(?:\\b[Ll]ine |(?<java>\\w+\\.java)(?::|,? line ))(?<line>\\d{1,8})\\b(?: of (?<used>[^\"]+?\\.(?:scenario|xmi|java))\\b)?");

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
        if (event != Event.NONE) {
            markLine(trace.origin(), trace.origin().file(), trace.events().line(event));
        }
    }

    /** The text, in which each mention of a line is a link to it. */
    static List<Span> linked(String text, Origin origin) {
        List<Span> spans = new ArrayList<>();
        Matcher place = PLACE.matcher(text);
        int done = 0;
        while (place.find()) {
            String file = ObjectUtils.firstNonNull(place.group("java"), place.group("used"), origin.file());
            int line = Integer.parseInt(place.group("line"));
            spans.add(Span.of(text.substring(done, place.start())));
            spans.add(Span.link(place.group(), () -> markLine(origin, file, line)));
            done = place.end();
        }
        spans.add(Span.of(text.substring(done)));
        return spans;
    }

    private static void markLine(Origin origin, String path, int line) {
        String name = nameOf(path);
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
