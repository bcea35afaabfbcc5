package org.synclab.ui.editor.internal.text;

import java.nio.file.Path;
import java.util.Optional;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.language.Diagnostic;

/**
 * An error or warning as the editors show it. Its place counts in the text that was checked.
 *
 * @param file where it is, which for a scenario may be a used file or its algorithm's
 * @param repair its quick fix, if it has one
 */
public record Problem(
        boolean error,
        Path file,
        int line,
        int offset,
        int length,
        String message,
        @Nullable Fix repair) {
    /** A scenario's diagnostic. */
    public static Problem of(Diagnostic diagnostic) {
        return new Problem(
                diagnostic.isError(),
                Path.of(diagnostic.file()),
                diagnostic.line(),
                diagnostic.span().offset(),
                diagnostic.length(),
                diagnostic.message(),
                diagnostic.replacement() instanceof String text ? new Fix.Replacement(text) : null);
    }

    /** The name of the quick fix, if there is one. */
    Optional<String> fix() {
        return Optional.ofNullable(repair).map(Fix::name);
    }
}
