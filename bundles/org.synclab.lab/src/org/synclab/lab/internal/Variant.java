package org.synclab.lab.internal;

import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.synclab.lab.Upset;
import org.synclab.language.Positions;
import org.synclab.language.ScenarioFile;
import org.synclab.language.SourceText;
import org.synclab.language.Span;
import org.synclab.model.NetworkSettings;
import org.synclab.model.TimelineEntry;

/** Rewrites a scenario to have one upset and no other fault. It changes the text, since that is what a trace carries and replays. */
public final class Variant {
    private static final Set<String> FAULT_SETTINGS =
            Set.of("fifo", "loss", "duplicate", "faults", "crashes", "restarts");

    private Variant() {}

    /** A loader of the rewritten scenario, in which all else stays on its line. */
    public static Loader of(Loader original, Upset upset) {
        ScenarioFile file = original.file();
        StringBuilder text = new StringBuilder(file.source().text());
        file.all(NetworkSettings.class).forEach(block -> blank(block, text));
        file.all(TimelineEntry.class).stream().filter(TimelineLines::isFault).forEach(line -> blank(line, text));
        Stream<String> kept = file.all(NetworkSettings.class).stream()
                .flatMap(block -> block.getSettings().stream())
                .filter(setting -> !FAULT_SETTINGS.contains(setting.getName()))
                .map(setting -> Positions.of(setting).text());
        text.append(Stream.concat(kept, Stream.of(upset.settings()))
                .collect(Collectors.joining("\n  ", "\nnetwork {\n  ", "\n}\n")));
        SourceText source = new SourceText(file.source().name(), text.toString());
        Sources sources = new Sources(source, original.sources());
        return new Loader(
                ScenarioFile.parse(source, sources).orThrow(), sources, original.algorithms(), original.mayRunJava());
    }

    private static void blank(EObject declaration, StringBuilder text) {
        Span span = Positions.of(declaration);
        for (int at = span.offset(); at < span.end(); at++) {
            if (text.charAt(at) != '\n' && text.charAt(at) != '\r') {
                text.setCharAt(at, ' ');
            }
        }
    }
}
