package org.synclab.lab.internal;

import java.util.Collection;
import java.util.List;
import java.util.function.Function;
import org.synclab.engine.Invariant;
import org.synclab.engine.Model;
import org.synclab.engine.World;
import org.synclab.language.eval.Scope;
import org.synclab.model.Expression;

/** What a scenario runs: a Linda program or an algorithm. */
public sealed interface Subject permits LindaSubject, AlgorithmSubject {
    /** The engine's model, with those invariants. */
    Model model(List<Invariant> invariants);

    /** The names and calls by which an expression looks at a world's state. */
    <C> Scope<C> stateScope(Function<C, World> world);

    /** The names, other than invariants, that {@code violated} takes. */
    Collection<String> promises();

    /** The kind of party that the argument of {@code starves} names. */
    String partyKind(Expression argument, Function<Expression, Object> constant);

    /** The figure for the argument of {@code messages}. */
    String messageFigure(Expression argument, Object type);
}
