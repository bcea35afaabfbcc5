package org.synclab.lab.internal;

import java.math.BigDecimal;
import java.util.Collection;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.language.Diagnostic;
import org.synclab.language.Observer;
import org.synclab.language.Observer.Reach;
import org.synclab.language.ScenarioException;
import org.synclab.language.ScenarioFile;
import org.synclab.language.eval.ExpressionCompiler;
import org.synclab.language.eval.Scope;
import org.synclab.language.eval.Term;
import org.synclab.language.value.EvaluationException;
import org.synclab.language.value.TupleValue;
import org.synclab.language.value.Values;
import org.synclab.model.Call;
import org.synclab.model.Expression;
import org.synclab.model.Formal;
import org.synclab.model.Member;
import org.synclab.network.HandlerFailure;
import org.synclab.network.NetworkSight;
import org.synclab.network.NetworkState;
import org.synclab.network.Protocol;
import org.synclab.network.Role;
import org.synclab.protocol.LogicalTime;
import org.synclab.protocol.spi.Frozen;
import org.synclab.protocol.spi.Frozen.Form;
import org.synclab.protocol.spi.Restamping;

/** {@code inside(critical)}, {@code site(2).clock} and {@code inflight("Reply", from, to)}. */
record NetworkScope<C>(Protocol protocol, CodeNames codeNames, Function<C, NetworkState> state) implements Scope<C> {
    /** What a condition in this scope reads, as far as its text shows. */
    static NetworkSight sightOf(Expression condition) {
        Set<String> variables = new HashSet<>();
        boolean messages = false;
        for (EObject part : Stream.concat(Stream.of(condition), ScenarioFile.within(condition, EObject.class).stream())
                .toList()) {
            if (part instanceof Member member) {
                variables.add(member.getName());
            }
            messages |= part instanceof Call call && Observer.INFLIGHT.is(call.getName());
        }
        return new NetworkSight(variables, messages);
    }

    @Override
    public Collection<String> functions() {
        return Observer.functions(Reach.ANY_STATE, Reach.NETWORK_STATE);
    }

    @Override
    public @Nullable Term<C> call(Call call, ExpressionCompiler<C> compiler) {
        return switch (Observer.named(call.getName())) {
            case INSIDE -> inside(call);
            case INFLIGHT -> inFlight(call, compiler);
            case SITE ->
                throw new ScenarioException(
                        Diagnostic.error(call, "name one of the site's fields, as in site(2).clock"));
            case null, default -> null;
        };
    }

    @Override
    public @Nullable Term<C> member(Member member, ExpressionCompiler<C> compiler) {
        if (!(member.getTarget() instanceof Call call && Observer.SITE.is(call.getName()))) {
            return null;
        }
        ExpressionCompiler.requireArguments(call, "number");
        Term<C> number = compiler.compile(call.getArguments().getFirst());
        String name = member.getName();
        Map<Role, Integer> indexes = new IdentityHashMap<>();
        Set<String> known = new HashSet<>();
        for (int site = 1; site <= protocol.sites(); site++) {
            indexes.computeIfAbsent(protocol.role(site), role -> {
                List<String> names =
                        role.variables().stream().map(Role.Variable::name).toList();
                known.addAll(names);
                return names.lastIndexOf(name);
            });
        }
        if (!known.contains(name)) {
            throw new ScenarioException(Diagnostic.unknown(member, "field", name, known));
        }
        return (context, frame) -> {
            int site = site(number.evaluate(context, frame));
            int index = indexes.getOrDefault(protocol.role(site), -1);
            if (index < 0) {
                throw new EvaluationException(protocol.name(site) + " has no field '" + name + "'");
            }
            try {
                return valueOf(state.apply(context).variable(site, index));
            } catch (HandlerFailure unfit) {
                throw new EvaluationException(String.valueOf(unfit.getMessage()));
            }
        };
    }

    private Term<C> inside(Call call) {
        ExpressionCompiler.requireArguments(call, "section");
        Expression argument = call.getArguments().getFirst();
        String section = ExpectationScope.nameIn(argument, "inside(critical)");
        List<String> sections = List.of(protocol.kind().sections());
        if (!sections.contains(section)) {
            throw new ScenarioException(Diagnostic.unknown(argument, "section", section, sections));
        }
        return (context, frame) -> (long) state.apply(context).inside(section);
    }

    /** Any argument may be {@code _}, and the sites may be left out. */
    private Term<C> inFlight(Call call, ExpressionCompiler<C> compiler) {
        List<Expression> arguments = call.getArguments();
        if (arguments.size() != 1) {
            ExpressionCompiler.requireArguments(call, "type", "from", "to");
        }
        Expression first = arguments.getFirst();
        String type = first instanceof Formal
                ? null
                : codeNames.messageType(new Constant(first, compiler.constant(first), "the message type"));
        List<Term<C>> ends = IntStream.of(1, 2)
                .<Term<C>>mapToObj(i -> {
                    if (i >= arguments.size() || arguments.get(i) instanceof Formal) {
                        return (context, frame) -> NetworkState.ANY_SITE;
                    }
                    Term<C> number = compiler.compile(arguments.get(i));
                    return (context, frame) -> site(number.evaluate(context, frame));
                })
                .toList();
        return (context, frame) ->
                (long) state.apply(context).inFlight(type, (Integer) ends.get(0).evaluate(context, frame), (Integer)
                        ends.get(1).evaluate(context, frame));
    }

    private int site(Object number) {
        long site = Values.asInt(number, "a site");
        if (site < 1 || site > protocol.sites()) {
            throw new EvaluationException("there is no site " + site + "; the sites are 1 to " + protocol.sites());
        }
        return (int) site;
    }

    /** Records become tuples, sets sorted lists, maps sorted lists of pairs, and enums and null their names. */
    private static Object valueOf(@Nullable Object field) {
        return switch (field) {
            case null -> "null";
            case Frozen frozen -> valueOfCompound(frozen);
            case Role.Value given -> Values.unstamped(given.value());
            case LogicalTime stamp -> Restamping.timeOf(stamp);
            case Boolean flag -> flag;
            case Double number -> number;
            case Float number -> number.doubleValue();
            case BigDecimal number -> number.doubleValue();
            case Number number -> number.longValue();
            case Enum<?> constant -> constant.name();
            default -> field.toString();
        };
    }

    private static Object valueOfCompound(Frozen frozen) {
        List<@Nullable Object> parts = frozen.parts();
        boolean isMap = frozen.form() == Form.MAP;
        Stream<Integer> indexes = IntStream.range(0, parts.size())
                .filter(i -> !isMap || i % 2 == 0)
                .boxed();
        if (isMap || frozen.form() == Form.BAG) {
            indexes = indexes.sorted((a, b) -> Frozen.compare(parts.get(a), parts.get(b)));
        }
        List<Object> values = indexes.map(i ->
                        isMap ? TupleValue.of(valueOf(parts.get(i)), valueOf(parts.get(i + 1))) : valueOf(parts.get(i)))
                .toList();
        return frozen.form() == Form.OBJECT || frozen.form() == Form.TUPLE
                ? new TupleValue(values)
                : Values.list(values);
    }
}
