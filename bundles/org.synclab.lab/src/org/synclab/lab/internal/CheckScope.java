package org.synclab.lab.internal;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.engine.Party;
import org.synclab.engine.World;
import org.synclab.engine.check.Findings;
import org.synclab.engine.check.Query;
import org.synclab.language.Diagnostic;
import org.synclab.language.Observer;
import org.synclab.language.Observer.Reach;
import org.synclab.language.Positions;
import org.synclab.language.ScenarioException;
import org.synclab.language.eval.Compiled;
import org.synclab.language.eval.ExpressionCompiler;
import org.synclab.language.eval.Frame;
import org.synclab.language.eval.Term;
import org.synclab.language.value.Builtin;
import org.synclab.language.value.Undecided;
import org.synclab.language.value.Values;
import org.synclab.model.Call;
import org.synclab.model.Expression;
import org.synclab.model.NameRef;
import org.synclab.network.NetworkModel;
import org.synclab.trace.Choice;
import org.synclab.trace.Trace;

/** The names in an {@code expect check}. Compiling a condition collects what the search must find out for it. */
final class CheckScope extends ExpectationScope<CheckScope.Facts> {
    final List<Query.Probe> probes = new ArrayList<>();
    final List<Query.Response> responses = new ArrayList<>();
    final Set<String> bounded = new LinkedHashSet<>();
    final Set<String> counted = new TreeSet<>();
    boolean starvation;

    /** What a search found, and the run behind the last thing that a condition looked at. */
    static final class Facts {
        final Findings findings;
        final Evidence evidence;

        /** Where this scope's probes begin among those of a shared search. */
        final int firstProbe;

        /** The same for its responses. */
        final int firstResponse;

        @Nullable
        Supplier<Trace> witness;

        /** The run behind the first thing that a failure rests on. */
        @Nullable
        Trace shown;

        Facts(Findings findings, Evidence evidence, int firstProbe, int firstResponse) {
            this.findings = findings;
            this.evidence = evidence;
            this.firstProbe = firstProbe;
            this.firstResponse = firstResponse;
        }

        Undecided undecided() {
            String growing = findings.growing().isEmpty() ? "" : "; " + findings.growing();
            return new Undecided("the check was cut short after " + findings.states() + " states: "
                    + findings.stop().reason() + growing);
        }

        /** True if something was found, which becomes the witness. */
        <T> Object exists(Optional<T> found, Function<T, Trace> trace, boolean complete) {
            found.ifPresent(it -> witness = () -> trace.apply(it));
            return found.isPresent() || complete ? found.isPresent() : undecided();
        }

        Object fault(Optional<List<Choice>> run) {
            return exists(run, evidence::ofFault, findings.explored());
        }

        Object starves(Predicate<Party> who) {
            return exists(
                    findings.starving().stream()
                            .filter(starving -> who.test(starving.party()))
                            .findFirst(),
                    evidence::ofStarving,
                    findings.starvationDecided());
        }

        Object probed(int probe) {
            return exists(findings.probed().get(firstProbe + probe), evidence::of, findings.explored());
        }
    }

    /** A finding whose run is shown if a failure rests on it. */
    private record Witnessed(Term<Facts> finding) implements Term<Facts> {
        @Override
        public Object evaluate(Facts facts, Frame frame) {
            return finding.evaluate(facts, frame);
        }

        @Override
        public String remark(Facts facts, Frame frame) {
            facts.witness = null;
            evaluate(facts, frame);
            if (facts.shown == null && facts.witness instanceof Supplier<Trace> witness) {
                facts.shown = witness.get();
            }
            return finding.remark(facts, frame);
        }
    }

    /** A {@code possible}, or with {@code atEnds} a {@code finally}, for which the search looks for an end where the condition fails. */
    private record Probed(int probe, boolean atEnds, Compiled<ProbeScope.Moment> condition) implements Term<Facts> {
        @Override
        public Object evaluate(Facts facts, Frame frame) {
            Object found = facts.probed(probe);
            if (!atEnds || !(found instanceof Boolean fails)) {
                return found;
            }
            return fails || facts.findings.anyEnd() ? !fails : new Undecided("no run ends");
        }

        @Override
        public String remark(Facts facts, Frame frame) {
            return facts.findings
                    .probed()
                    .get(facts.firstProbe + probe)
                    .map(facts.evidence::replay)
                    .map(run -> {
                        Map<String, Long> figures = run.trace().ending().figures();
                        return Condition.because(
                                atEnds ? "a run ends otherwise" : "a run gets there",
                                condition.explain(
                                        new ProbeScope.Moment(run.world(), name -> figures.getOrDefault(name, 0L))));
                    })
                    .orElse(atEnds ? "" : "no run gets there");
        }
    }

    /**
     * An {@code eventually} or a {@code leadsTo}.
     *
     * @param never what a run on which it fails lacks, in words
     */
    private record Responded(int response, String never) implements Term<Facts> {
        @Override
        public Object evaluate(Facts facts, Frame frame) {
            Object found = facts.exists(letdown(facts), facts.evidence::ofLetdown, facts.findings.starvationDecided());
            return found instanceof Boolean fails ? !fails : found;
        }

        @Override
        public String remark(Facts facts, Frame frame) {
            return letdown(facts)
                    .map(letdown -> (letdown.ends() ? "in a run that ends, " : "in a fair run, ") + never)
                    .orElse("it holds in every fair run");
        }

        private Optional<Findings.Letdown> letdown(Facts facts) {
            return Optional.ofNullable(facts.findings.letdowns().get(facts.firstResponse + response));
        }
    }

    CheckScope(Loaded loaded) {
        super(loaded);
    }

    @Override
    public @Nullable Term<Facts> name(NameRef reference) {
        return verdict(reference) instanceof Term<Facts> finding ? new Witnessed(finding) : null;
    }

    @Override
    public @Nullable Term<Facts> call(Call call, ExpressionCompiler<Facts> compiler) {
        return finding(call, compiler) instanceof Term<Facts> finding ? new Witnessed(finding) : null;
    }

    private @Nullable Term<Facts> verdict(NameRef reference) {
        String name = reference.getName();
        if (loaded.model().figures().contains(name)) {
            throw misplaced(reference, "a check covers many runs; write min(" + name + ") or max(" + name + ")");
        }
        starvation |= Observer.STARVATION.is(name);
        return switch (Observer.named(name)) {
            case VIOLATION ->
                (facts, frame) -> facts.fault(
                        facts.findings.violations().values().stream().findFirst());
            case DEADLOCK -> (facts, frame) -> facts.fault(Optional.ofNullable(facts.findings.deadlock()));
            case STARVATION -> (facts, frame) -> facts.starves(anyone -> true);
            case null, default -> null;
        };
    }

    private @Nullable Term<Facts> finding(Call call, ExpressionCompiler<Facts> compiler) {
        if (isBound(call) && !isCollection(call.getArguments().getFirst(), compiler)) {
            return bound(call, compiler);
        }
        switch (Observer.named(call.getName())) {
            case VIOLATED -> {
                String promise = promiseIn(call);
                return (facts, frame) -> facts.fault(
                        Optional.ofNullable(facts.findings.violations().get(promise)));
            }
            case STARVES -> {
                ExpressionCompiler.requireArguments(call, "who");
                String kind = loaded.subject().partyKind(call.getArguments().getFirst(), compiler::constant);
                starvation = true;
                return (facts, frame) -> facts.starves(party -> party.kind().equals(kind));
            }
            case POSSIBLE, FINALLY -> {
                return probe(call, compiler, Observer.FINALLY.is(call.getName()));
            }
            case EVENTUALLY -> {
                ExpressionCompiler.requireArguments(call, "condition");
                return response(null, call.getArguments().getFirst(), compiler);
            }
            case LEADS_TO -> {
                ExpressionCompiler.requireArguments(call, "p", "q");
                return response(
                        call.getArguments().getFirst(), call.getArguments().getLast(), compiler);
            }
            case null, default -> {
                if (call.getName().equals(NetworkModel.MESSAGES)
                        || loaded.subject()
                                .<World>stateScope(world -> world)
                                .functions()
                                .contains(call.getName())) {
                    throw misplaced(
                            call,
                            "a check covers many states; put '" + call.getName()
                                    + "' inside possible(…) or finally(…)");
                }
                return null;
            }
        }
    }

    @Override
    public @Nullable Term<Facts> member(org.synclab.model.Member member, ExpressionCompiler<Facts> compiler) {
        throw misplaced(member, "a check covers many states; put this inside possible(…) or finally(…)");
    }

    @Override
    public Collection<String> names() {
        return Observer.names(Reach.RUN, Reach.ALL_RUNS);
    }

    @Override
    public Collection<String> functions() {
        return Observer.functions(Reach.RUN, Reach.ALL_RUNS);
    }

    /** Whether it is the figure in a {@code min} or {@code max}, where no param is looked up. */
    static boolean isBounded(Expression argument) {
        return argument.eContainer() instanceof Call call && isBound(call);
    }

    private static boolean isBound(Call call) {
        return List.of("min", "max").contains(call.getName())
                && call.getArguments().size() == 1;
    }

    /** Whether the argument of {@code min} or {@code max} is a value, rather than a figure or a misspelling of one. */
    private boolean isCollection(Expression argument, ExpressionCompiler<?> compiler) {
        return switch (argument) {
            case NameRef name ->
                compiler.declares(name.getName())
                        && !loaded.figureNames().contains(name.getName())
                        && !loaded.model().figures().contains(name.getName());
            case Call call -> Builtin.named(call.getName()).isPresent();
            default -> Values.ofLiteral(argument) == null;
        };
    }

    private Probed probe(Call call, ExpressionCompiler<Facts> compiler, boolean atEnds) {
        ExpressionCompiler.requireArguments(call, "condition");
        Compiled<ProbeScope.Moment> condition = compiler.compileIn(
                new ProbeScope(loaded, counted), call.getArguments().getFirst());
        probes.add(new Query.Probe(
                atEnds,
                loaded.subject().sight(call.getArguments().getFirst(), !atEnds),
                (world, figures) -> condition.holds(new ProbeScope.Moment(world, figures)) != atEnds));
        return new Probed(probes.size() - 1, atEnds, condition);
    }

    private Responded response(@Nullable Expression call, Expression answer, ExpressionCompiler<Facts> compiler) {
        responses.add(new Query.Response(
                call == null ? null : test(call, compiler),
                test(answer, compiler),
                (call == null ? Stream.of(answer) : Stream.of(call, answer))
                        .map(condition -> loaded.subject().sight(condition, true))
                        .toList()));
        String never = Positions.of(answer).oneLine() + " never holds";
        return new Responded(
                responses.size() - 1,
                call == null ? never : Positions.of(call).oneLine() + " holds, and from then on " + never);
    }

    private BiPredicate<World, ToLongFunction<String>> test(Expression condition, ExpressionCompiler<Facts> compiler) {
        Compiled<ProbeScope.Moment> compiled = compiler.compileIn(new ProbeScope(loaded, counted), condition);
        return (world, figures) -> compiled.holds(new ProbeScope.Moment(world, figures));
    }

    private Term<Facts> bound(Call call, ExpressionCompiler<Facts> compiler) {
        Expression argument = call.getArguments().getFirst();
        String ofType = argument instanceof Call inner ? messageFigureIn(inner, compiler) : null;
        String figure = ofType != null ? ofType : nameIn(argument, "max(messages)");
        if (ofType == null && !loaded.model().figures().contains(figure)) {
            throw new ScenarioException(
                    loaded.figureNames().contains(figure)
                            ? Diagnostic.error(
                                    argument,
                                    "a check bounds only what is counted: "
                                            + String.join(", ", loaded.model().figures()))
                            : Diagnostic.unknown(
                                    argument, "figure", figure, loaded.model().figures()));
        }
        bounded.add(figure);
        boolean greatest = call.getName().equals("max");
        return (facts, frame) -> {
            Findings.Bounds bounds = facts.findings.bounds().get(figure);
            if (bounds == null) {
                String why = facts.findings.deadlock() == null
                        ? "no run finishes or deadlocks"
                        : figure + " may have no bound";
                return facts.findings.isComplete() ? new Undecided(why) : facts.undecided();
            }
            if (greatest && bounds.max().isEmpty()) {
                return new Undecided(figure + " has no bound");
            }
            facts.witness = () -> facts.evidence.of(greatest ? bounds.maxRun() : bounds.minRun());
            return greatest ? bounds.max().getAsLong() : bounds.min();
        };
    }
}
