package org.synclab.language.value;

import org.eclipse.jdt.annotation.Nullable;
import org.synclab.language.Diagnostic;
import org.synclab.language.Span;

/** A run-time error of a scenario: overflow, division by zero, a bad index, a wrong type or a passed limit. */
public final class EvaluationException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final String problem;
    private final transient @Nullable Span place;

    /** An error that has no place yet; whoever knows the expression adds it with {@link #at}. */
    public EvaluationException(String problem) {
        this(problem, null);
    }

    private EvaluationException(String problem, @Nullable Span place) {
        super(place == null ? problem : "line " + place.line() + ": " + problem, null, false, false);
        this.problem = problem;
        this.place = place;
    }

    /** This error with a message that starts with {@code line N:}. The first place given stays. */
    public EvaluationException at(Span where) {
        return place == null ? new EvaluationException(problem, where) : this;
    }

    /** What went wrong, without the line. */
    public String problem() {
        return problem;
    }

    /** This error as a diagnostic at its own place or, if it has none, at the given one. */
    public Diagnostic toDiagnostic(Span otherwise) {
        Span own = place;
        return Diagnostic.error(own == null ? otherwise : own, problem);
    }
}
