package org.synclab.ui.views;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import org.eclipse.swt.widgets.Widget;

/**
 * How a result stands to what is in the editors now.
 *
 * @param scenario the name of the file that it comes from
 * @param changed the name of a file that has changed since, or empty
 */
public record Standing(Kind kind, String scenario, String changed) {
    /** From the most to the least trustworthy. */
    public enum Kind {
        /** It comes from the scenario in front, as that now reads. */
        CURRENT,
        /** It was read from a trace file, which carries its own scenario. */
        SAVED,
        /** Another scenario is in front. */
        OTHER,
        STALE
    }

    /** Compares the texts that a result was made from, by their paths from the scenario, with today's. */
    public static Standing of(Path scenario, Map<String, String> sources) {
        String name = String.valueOf(scenario.getFileName());
        Draft now = new Draft(scenario, Editors.texts());
        for (Map.Entry<String, String> source : sources.entrySet()) {
            Path file = scenario.resolveSibling(source.getKey()).normalize();
            if (!now.textOf(file).equals(Optional.of(source.getValue()))) {
                return new Standing(Kind.STALE, name, String.valueOf(file.getFileName()));
            }
        }
        return new Standing(
                Editors.scenarioFile().orElse(scenario).equals(scenario) ? Kind.CURRENT : Kind.OTHER, name, "");
    }

    /** Calls the listener whenever a standing may have changed, until the widget is disposed. */
    public static void watch(Widget owner, Runnable listener) {
        News.TEXT.listen(owner, listener);
        News.SCENARIO.listen(owner, listener);
    }

    /** Whether its verdict could be taken for one on the text in front, which it is not. */
    public boolean misleads() {
        return kind == Kind.OTHER || kind == Kind.STALE;
    }

    /** Where the result comes from, in a line. */
    public String words() {
        return switch (kind) {
            case CURRENT -> "From " + scenario;
            case SAVED -> "From a saved trace of " + scenario;
            case OTHER -> "From another file: " + scenario;
            case STALE ->
                "Out of date: " + (changed.equals(scenario) ? changed : changed + " of " + scenario) + " has changed";
        };
    }

    /** The same if it misleads, and otherwise nothing. */
    public String warning() {
        return misleads() ? words() : "";
    }
}
