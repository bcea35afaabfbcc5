package org.synclab.language;

import java.util.Collection;
import java.util.TreeSet;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.language.value.Values;
import org.synclab.model.Expression;
import org.synclab.model.StringLiteral;

/**
 * Something wrong or doubtful in a scenario, and where.
 *
 * @param replacement text to put in place of the span, if that is the likely repair
 */
public record Diagnostic(
        Severity severity,
        Span span,
        String message,
        @Nullable String replacement) {
    private static final int EXCERPT_REACH = 100;
    private static final int MOST_LISTED = 12;

    /** An error stops a scenario from running; a warning does not. */
    public enum Severity {
        ERROR,
        WARNING
    }

    /** An error at a place. */
    public static Diagnostic error(Span span, String message) {
        return new Diagnostic(Severity.ERROR, span, message, null);
    }

    /** An error about a whole expression, or at the name or first word of anything else. */
    public static Diagnostic error(EObject at, String message) {
        return error(spanOf(at), message);
    }

    /** A warning at a place. */
    public static Diagnostic warning(Span span, String message) {
        return new Diagnostic(Severity.WARNING, span, message, null);
    }

    /** A warning about a whole expression, or at the name or first word of anything else. */
    public static Diagnostic warning(EObject at, String message) {
        return warning(spanOf(at), message);
    }

    /**
     * The error "unknown option 'stes'; did you mean 'sites'?" at the object's name, with the repair. When nothing is
     * near, it lists the known names if they are few.
     *
     * @param what the sort of name, such as {@code option}
     */
    public static Diagnostic unknown(EObject at, String what, String name, Collection<String> known) {
        Span span = Positions.ofName(at);
        String message = "unknown " + what + " '" + name + "'";
        String nearest = Names.nearest(name, known).orElse(null);
        if (nearest == null) {
            boolean few = !known.isEmpty() && known.size() <= MOST_LISTED;
            return error(span, few ? message + "; known here: " + String.join(", ", new TreeSet<>(known)) : message);
        }
        Diagnostic error = error(span, message + "; did you mean '" + nearest + "'?");
        if (at instanceof StringLiteral) {
            return error.withReplacement(Values.literal(nearest));
        }
        return span.text().equals(name) ? error.withReplacement(nearest) : error;
    }

    /** The same, with text to put in place of the span. */
    public Diagnostic withReplacement(String text) {
        return new Diagnostic(severity, span, message, text);
    }

    /** Whether it stops the scenario from running. */
    public boolean isError() {
        return severity == Severity.ERROR;
    }

    /** The name of the file. */
    public String file() {
        return span.source().name();
    }

    /** The line, counted from 1. */
    public int line() {
        return span.line();
    }

    /** The column, counted from 1. */
    public int column() {
        return span.column();
    }

    /** The number of {@code char}s that it is about. */
    public int length() {
        return span.length();
    }

    /** {@code FILE:LINE:COLUMN: error: message}, then the source line and a caret; no line break ends it. */
    public String render() {
        Span place = span.inFile();
        String line = place.source().line(place.line());
        if (line.isEmpty()) {
            return toString();
        }
        int at = Math.min(place.offset() - place.source().lineStart(place.line()), line.length());
        String before = at > EXCERPT_REACH ? "…" + line.substring(at - EXCERPT_REACH, at) : line.substring(0, at);
        String after =
                line.length() - at > EXCERPT_REACH ? line.substring(at, at + EXCERPT_REACH) + "…" : line.substring(at);
        return this + "\n" + printable(before + after) + "\n" + before.replaceAll("[^\t]", " ") + "^";
    }

    /** The first line of {@link #render}. */
    @Override
    public String toString() {
        return span.inFile() + (isError() ? ": error: " : ": warning: ") + printable(message);
    }

    /** Keeps control characters in a file from acting on the terminal. */
    private static String printable(String text) {
        return text.replaceAll("[\\p{Cc}\\p{Cf}&&[^\t]]", " ");
    }

    private static Span spanOf(EObject object) {
        return object instanceof Expression ? Positions.of(object) : Positions.ofName(object);
    }
}
