package org.synclab.language;

import java.util.List;
import java.util.stream.Collectors;

/** A user's mistake in a scenario. Its message is the rendered diagnostics, ready to be shown. */
public final class ScenarioException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient List<Diagnostic> diagnostics;

    /** For one error. */
    public ScenarioException(Diagnostic diagnostic) {
        this(List.of(diagnostic));
    }

    /** For at least one error, perhaps among warnings. */
    public ScenarioException(List<Diagnostic> diagnostics) {
        super(diagnostics.stream().map(Diagnostic::render).collect(Collectors.joining("\n")));
        this.diagnostics = List.copyOf(diagnostics);
    }

    /** What is wrong, and where. */
    public List<Diagnostic> diagnostics() {
        return diagnostics;
    }
}
