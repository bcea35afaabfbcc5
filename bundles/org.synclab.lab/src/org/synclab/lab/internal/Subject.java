package org.synclab.lab.internal;

import java.io.IOException;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.synclab.engine.Invariant;
import org.synclab.engine.Model;
import org.synclab.engine.Run;
import org.synclab.engine.Sight;
import org.synclab.engine.Watcher;
import org.synclab.engine.World;
import org.synclab.lab.AlgorithmInfo;
import org.synclab.lab.Experiment;
import org.synclab.lab.RunRequest;
import org.synclab.language.eval.Scope;
import org.synclab.live.Worker;
import org.synclab.model.Expression;
import org.synclab.trace.Origin;
import org.synclab.transport.Endpoint;
import org.synclab.transport.Security;

/** What a scenario runs: a Linda program or an algorithm. */
public sealed interface Subject permits LindaSubject, AlgorithmSubject {
    /** The engine's model, with those invariants. */
    Model model(List<Invariant> invariants);

    /** The names and calls by which an expression looks at a world's state. */
    <C> Scope<C> stateScope(Function<C, World> world);

    /** What a condition in that scope looks at, in a search for a state where it has that value. */
    Sight sight(Expression condition, boolean sought);

    /** The names, other than invariants, that {@code violated} takes. */
    Collection<String> promises();

    /** The kind of party that the argument of {@code starves} names. */
    String partyKind(Expression argument, Function<Expression, Object> constant);

    /** The figure for the argument of {@code messages}. */
    String messageFigure(Expression argument, Object type);

    /** The algorithm, if it runs one. */
    default Optional<AlgorithmInfo> algorithm() {
        return Optional.empty();
    }

    /** The theoretical number of messages per unit of work, if one is known. */
    default Optional<Experiment.Cost> cost() {
        return Optional.empty();
    }

    /** The option that could make the load endless, if it does not. */
    default Optional<String> finiteOption() {
        return Optional.empty();
    }

    /** Fills in what it is, in an origin that names only the files. */
    Origin identify(Origin anonymous);

    /** One live run of its {@link #model}. */
    Run runLive(Model model, Origin origin, RunRequest request, Watcher watcher) throws IOException;

    /** Does a worker's part of a live run of its {@link #model}. */
    void work(Model model, Worker worker, Endpoint run, Security security) throws IOException, InterruptedException;
}
