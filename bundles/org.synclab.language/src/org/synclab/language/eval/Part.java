package org.synclab.language.eval;

import java.util.List;
import org.synclab.language.Positions;
import org.synclab.model.Expression;
import org.synclab.model.Parenthesized;

/**
 * A piece of an expression with its term, by which a condition can say why it came out as it did.
 *
 * @param inner the pieces directly in it; for a quantifier the domain, and then the body once or for each value
 */
record Part<C>(Expression syntax, Term<C> term, List<Part<C>> inner) {
    /** Whether a scope gave its meaning, as for {@code count("fork", _)}. */
    boolean isSupplied() {
        return term instanceof Terms.Located<C>;
    }

    /** Its text on one line. */
    String text() {
        return Positions.of(syntax).oneLine();
    }

    /** The piece inside any brackets. */
    Part<C> bare() {
        return syntax instanceof Parenthesized ? inner.getFirst().bare() : this;
    }
}
