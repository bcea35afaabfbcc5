package org.synclab.lab.internal;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.synclab.language.Diagnostic;
import org.synclab.language.Limits;
import org.synclab.language.ScenarioException;

/** Collects warnings or errors, each once, up to as many as are reported. Safe for several threads. */
public final class Diagnostics {
    private final Set<Diagnostic> all = new LinkedHashSet<>();

    /** The message of the first error. */
    public static String firstError(ScenarioException refusal) {
        return refusal.diagnostics().stream()
                .filter(Diagnostic::isError)
                .map(Diagnostic::message)
                .findFirst()
                .orElse("");
    }

    /** Those so far, in the order in which they came. */
    public synchronized List<Diagnostic> toList() {
        return List.copyOf(all);
    }

    synchronized void add(Diagnostic diagnostic) {
        if (all.size() < Limits.DIAGNOSTICS) {
            all.add(diagnostic);
        }
    }

    /** A refusal that shows these before the mistakes. */
    ScenarioException before(List<Diagnostic> mistakes) {
        return new ScenarioException(
                Stream.concat(toList().stream(), mistakes.stream()).distinct().toList());
    }
}
