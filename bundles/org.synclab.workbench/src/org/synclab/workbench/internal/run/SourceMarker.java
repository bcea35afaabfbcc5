package org.synclab.workbench.internal.run;

import java.nio.file.Path;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.synclab.trace.Event;
import org.synclab.trace.Origin;
import org.synclab.trace.Place;
import org.synclab.trace.Trace;
import org.synclab.ui.views.Draft;
import org.synclab.ui.views.Editors;
import org.synclab.ui.views.RunService;
import org.synclab.ui.views.widgets.Jobs;
import org.synclab.ui.views.widgets.Look;
import org.synclab.workbench.internal.shell.Parts;

/** Marks the selected event's line in the editor. */
public final class SourceMarker {
    private static final Pattern NAMES_ALGORITHM = Pattern.compile("(?m)^\\h*algorithm\\b");

    private SourceMarker() {}

    public static void follow(RunService runs) {
        runs.addListener(change -> {
            if (change == RunService.Change.SELECTION) {
                runs.trace().ifPresent(trace -> mark(trace, runs.selection()));
            }
        });
    }

    /** What Run means on a file: the current run's scenario if the file only holds its algorithm, and otherwise itself. */
    public static Path scenarioFor(Path file) {
        RunService runs = Parts.service(RunService.class);
        return runs.trace()
                .map(Trace::origin)
                .filter(origin -> !NAMES_ALGORITHM
                        .matcher(origin.sources()
                                .getOrDefault(origin.background().code(), ""))
                        .find())
                .flatMap(origin -> runs.fileOf(origin)
                        .filter(scenario -> scenario.resolveSibling(
                                        origin.background().code())
                                .normalize()
                                .equals(file)))
                .orElse(file);
    }

    /** Does nothing unless the file still has that line, wherever it has moved. An algorithm's own file is opened for it. */
    public static void mark(Trace trace, int event) {
        if (event != Event.NONE) {
            mark(trace.origin(), trace.origin().placeOf(trace.events().line(event)));
        }
    }

    static void mark(Origin origin, Place place) {
        Source source = Source.of(origin, place);
        source.file()
                .filter(file -> !place.file().isEmpty() || Editors.files().contains(file))
                .ifPresent(file -> source.lineIn(file).ifPresent(line -> Editors.mark(file, line)));
    }

    /** Follows a link: opens the file if need be, and says what the line was if it is gone. */
    static void open(Origin origin, Place place) {
        Source source = Source.of(origin, place);
        OptionalInt now = source.file().map(source::lineIn).orElse(OptionalInt.empty());
        if (now.isPresent()) {
            Editors.mark(source.file().orElseThrow(), now.getAsInt());
        } else {
            Jobs.tell(Look.plain("Line " + place.line() + " of " + source.name()
                    + (source.file().isPresent() ? " has been changed since this run" : " is in no open file")
                    + ". It read:\n\n"
                    + source.text()
                            .lines()
                            .skip(Math.max(0, place.line() - 1))
                            .findFirst()
                            .orElse("")
                            .strip()));
        }
    }

    /** A line of a file as a run had it, and where that file is on this disk. */
    private record Source(String name, String text, int line, Optional<Path> file) {
        static Source of(Origin origin, Place place) {
            String name = nameOf(place.file().isEmpty() ? origin.file() : place.file());
            String key = Stream.concat(Stream.of(place.file(), origin.file()), origin.sources().keySet().stream())
                    .filter(each ->
                            origin.sources().containsKey(each) && nameOf(each).equals(name))
                    .findFirst()
                    .orElse(name);
            Optional<Path> file = Parts.service(RunService.class)
                    .fileOf(origin)
                    .map(scenario -> scenario.resolveSibling(key).normalize())
                    .or(() -> Editors.files().reversed().stream()
                            .filter(open -> String.valueOf(open.getFileName()).equals(name))
                            .findFirst());
            return new Source(name, origin.sources().getOrDefault(key, ""), place.line(), file);
        }

        OptionalInt lineIn(Path today) {
            return MovedLines.find(
                    text, new Draft(today, Editors.texts()).textOf(today).orElse(""), line);
        }

        /** A trace may come from another system, whose paths this one refuses. */
        private static String nameOf(String path) {
            return path.substring(path.replace('\\', '/').lastIndexOf('/') + 1);
        }
    }
}
