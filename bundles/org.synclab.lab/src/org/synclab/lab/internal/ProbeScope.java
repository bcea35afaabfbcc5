package org.synclab.lab.internal;

import java.util.Collection;
import java.util.Set;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.engine.World;
import org.synclab.language.Observer;
import org.synclab.language.Observer.Reach;
import org.synclab.language.eval.ExpressionCompiler;
import org.synclab.language.eval.Scope;
import org.synclab.language.eval.Term;
import org.synclab.model.Call;
import org.synclab.model.Member;
import org.synclab.model.NameRef;

/** The names inside {@code possible(…)} and {@code finally(…)}: a state, and the figures counted on the way to it. */
final class ProbeScope extends ExpectationScope<ProbeScope.Moment> {
    private final Scope<Moment> state;
    private final Set<String> counted;

    /** A state of a search. */
    record Moment(World world, ToLongFunction<String> figures) {}

    /** Adds the figures that it is asked for to that set. */
    ProbeScope(Loaded loaded, Set<String> counted) {
        super(loaded);
        this.counted = counted;
        state = loaded.subject().stateScope(Moment::world);
    }

    @Override
    public @Nullable Term<Moment> name(NameRef reference) {
        String name = reference.getName();
        return switch (Observer.named(name)) {
            case VIOLATION -> (moment, frame) -> !moment.world().violations().isEmpty();
            case DEADLOCK ->
                (moment, frame) -> moment.world().violations().isEmpty()
                        && moment.world().isOver()
                        && moment.world().isAnyoneBlocked();
            case null, default -> loaded.model().figures().contains(name) ? figure(name) : state.name(reference);
        };
    }

    @Override
    public @Nullable Term<Moment> call(Call call, ExpressionCompiler<Moment> compiler) {
        if (Observer.VIOLATED.is(call.getName())) {
            String promise = promiseIn(call);
            return (moment, frame) -> moment.world().violations().stream()
                    .anyMatch(broken -> broken.name().equals(promise));
        }
        return messageFigureIn(call, compiler) instanceof String name ? figure(name) : state.call(call, compiler);
    }

    @Override
    public @Nullable Term<Moment> member(Member member, ExpressionCompiler<Moment> compiler) {
        return state.member(member, compiler);
    }

    @Override
    public Collection<String> names() {
        return Stream.concat(Observer.names(Reach.RUN).stream(), loaded.model().figures().stream())
                .toList();
    }

    @Override
    public Collection<String> functions() {
        return state.functions();
    }

    private Term<Moment> figure(String name) {
        counted.add(name);
        return (moment, frame) -> moment.figures().applyAsLong(name);
    }
}
