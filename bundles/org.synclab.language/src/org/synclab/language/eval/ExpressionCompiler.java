package org.synclab.language.eval;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.synclab.language.Diagnostic;
import org.synclab.language.Positions;
import org.synclab.language.ScenarioException;
import org.synclab.language.Span;
import org.synclab.language.internal.check.Calls;
import org.synclab.language.value.Builtin;
import org.synclab.language.value.EvaluationException;
import org.synclab.language.value.MapValue;
import org.synclab.language.value.NoneValue;
import org.synclab.language.value.Operators;
import org.synclab.language.value.RangeValue;
import org.synclab.language.value.SetValue;
import org.synclab.language.value.Values;
import org.synclab.model.Binary;
import org.synclab.model.BinaryOperator;
import org.synclab.model.Call;
import org.synclab.model.Comprehension;
import org.synclab.model.CurrentValue;
import org.synclab.model.Expression;
import org.synclab.model.Member;
import org.synclab.model.NameRef;
import org.synclab.model.Operation;
import org.synclab.model.Parenthesized;
import org.synclab.model.Quantifier;
import org.synclab.model.ScenarioFactory;

/**
 * Turns syntax into {@link Term}s. {@link Compiled#of} starts one, and a {@link Scope} gets it to compile the arguments
 * of its special calls. Names are resolved and constants folded here, so that evaluating looks nothing up.
 *
 * @param <C> what the terms are evaluated in
 */
public final class ExpressionCompiler<C> {
    /** Quantifiers over constant ranges are unrolled until the tree has about this many nodes. */
    private static final int UNROLLED_NODES = 100_000;

    private final Map<String, Object> constants;
    private final Scope<C> scope;

    /** Whether this is a property, which reads each stamp as an int, rather than a constant. */
    private final boolean observing;

    private final Map<String, Term<C>> variables = new HashMap<>();
    private final Set<String> unreachable = new HashSet<>();
    /** The parts so far of the expression that is being compiled. */
    private List<Part<C>> parts = new ArrayList<>();

    private int slots;
    private int nodes;

    ExpressionCompiler(Map<String, Object> constants, Scope<C> scope, boolean observing) {
        this.observing = observing;
        this.constants = constants;
        this.scope = scope;
    }

    /** Compiles an argument where it stands, with the variables of the quantifiers around it. */
    public Term<C> compile(Expression expression) {
        List<Part<C>> siblings = parts;
        parts = new ArrayList<>();
        Term<C> term = translate(expression);
        siblings.add(new Part<>(expression, term, List.copyOf(parts)));
        parts = siblings;
        return term;
    }

    private Term<C> translate(Expression expression) {
        nodes++;
        Object literal = Values.ofLiteral(expression);
        if (literal != null) {
            return Term.constant(literal);
        }
        Span span = Positions.ofName(expression);
        if (Formula.of(expression) instanceof Formula formula) {
            return Terms.apply(formula.function(), compile(formula.operands()), span);
        }
        return switch (expression) {
            case NameRef name -> name(name);
            case CurrentValue current -> name(asReference(current));
            case Parenthesized brackets -> compile(brackets.getInner());
            case Binary binary -> binary(binary, span);

            case Quantifier quantifier -> quantifier(quantifier, span);
            case Comprehension made -> comprehension(made, span);
            case Member member -> member(member, span);
            case Call call -> call(call, span);
            case Operation operation -> throw error(operation, "only a process can use '" + operation.getKind() + "'");
            default -> throw error(expression, "a template field cannot stand here; write a value");
        };
    }

    /** Compiles each of several arguments. */
    public List<Term<C>> compile(List<Expression> expressions) {
        return expressions.stream().map(this::compile).toList();
    }

    /**
     * Compiles an argument that is evaluated elsewhere, as that of {@code possible(e)} is in each state. It sees the
     * params and the variables of unrolled quantifiers, so {@code forall i in 1..N: possible(…i…)} works.
     */
    public <D> Compiled<D> compileIn(Scope<D> other, Expression expression) {
        ExpressionCompiler<D> inner = new ExpressionCompiler<>(constants, other, observing);
        inner.unreachable.addAll(unreachable);
        variables.forEach((name, term) -> {
            if (term instanceof Term.Constant<C>(Object value)) {
                inner.variables.put(name, Term.constant(value));
            } else {
                inner.unreachable.add(name);
            }
        });
        inner.nodes = nodes;
        Compiled<D> compiled = inner.compileWhole(expression);
        nodes = inner.nodes;
        return compiled;
    }

    /** The value of an argument that must be known before the run, such as the type in {@code messages("Request")}. */
    public Object constant(Expression expression) {
        try {
            return compileIn(Scope.<Boolean>empty(), expression).evaluate(true);
        } catch (EvaluationException e) {
            throw new ScenarioException(e.toDiagnostic(Positions.of(expression)));
        }
    }

    /** Whether the name is that of a param or of a quantified variable. */
    public boolean declares(String name) {
        return variables.containsKey(name) || constants.containsKey(name);
    }

    /** Refuses a call unless it has as many arguments as there are parameters, which the message names. */
    public static void requireArguments(Call call, String... parameters) {
        if (call.getArguments().size() != parameters.length) {
            throw new ScenarioException(Calls.mismatch(
                    call,
                    call.getName() + "(" + String.join(", ", parameters) + ")",
                    parameters.length,
                    call.getArguments().size()));
        }
    }

    Compiled<C> compileWhole(Expression expression) {
        compile(expression);
        return new Compiled<>(parts.getLast(), slots);
    }

    private Term<C> name(NameRef reference) {
        String name = reference.getName();
        Term<C> variable = variables.get(name);
        if (variable != null) {
            return variable;
        }
        if (unreachable.contains(name)) {
            throw error(reference, "'" + name + "' can be used here only if it goes through a short, constant range");
        }
        Object constant = constants.get(name);
        if (constant != null) {
            return Term.constant(observing ? Values.unstamped(constant) : constant);
        }
        Term<C> supplied = scope.name(reference);
        if (supplied != null) {
            return Terms.located(supplied, Positions.of(reference));
        }
        if (name.equals(NoneValue.NAME)) {
            return Term.constant(Values.NONE);
        }
        Set<String> known = new HashSet<>(scope.names());
        known.addAll(constants.keySet());
        known.addAll(variables.keySet());
        throw new ScenarioException(Diagnostic.unknown(reference, "name", name, known));
    }

    /** In a template that binds nothing, {@code x=} means the same as {@code x}. */
    private static NameRef asReference(CurrentValue current) {
        NameRef reference = ScenarioFactory.eINSTANCE.createNameRef();
        reference.setName(current.getName());
        reference.eAdapters().addAll(current.eAdapters());
        return reference;
    }

    private Term<C> binary(Binary binary, Span span) {
        BinaryOperator operator = binary.getOperator();
        Term<C> left = compile(binary.getLeft());
        Term<C> right = compile(binary.getRight());
        if (operator == BinaryOperator.AND || operator == BinaryOperator.OR) {
            String what = "each side of '" + operator + "'";
            return Terms.junction(operator == BinaryOperator.AND, List.of(left, right), what, span);
        }
        return Terms.binary(operator, left, right, span);
    }

    private Term<C> quantifier(Quantifier quantifier, Span span) {
        boolean all = quantifier.isUniversal();
        String what = all ? "the condition of forall" : "the condition of exists";
        Term<C> domain = compile(quantifier.getDomain());
        if (domain instanceof Term.Constant<C>(Object value)
                && value instanceof RangeValue(long from, long to)
                && from > to) {
            // Compiled only to find its mistakes.
            body(quantifier, Term.constant(from));
            return Term.constant(all);
        }
        List<Term<C>> unrolled = unroll(quantifier, domain);
        if (!unrolled.isEmpty()) {
            return Terms.junction(all, unrolled, what, span);
        }
        int slot = slots++;
        return new Terms.Loop<>(all, domain, slot, body(quantifier, (context, frame) -> frame.get(slot)), what, span);
    }

    /** The body once for each value of a constant domain; nothing if the domain varies or the tree grows too big. */
    private List<Term<C>> unroll(Quantifier quantifier, Term<C> domain) {
        List<Term<C>> bodies = new ArrayList<>();
        if (domain instanceof Term.Constant<C>(Object value) && isShort(value)) {
            for (Object element : Values.domain(value)) {
                if (nodes > UNROLLED_NODES) {
                    return List.of();
                }
                bodies.add(body(quantifier, Term.constant(element)));
            }
        }
        return bodies;
    }

    private static boolean isShort(Object domain) {
        return domain instanceof List<?>
                || domain instanceof SetValue
                || domain instanceof MapValue
                || domain instanceof RangeValue(long from, long to)
                        && Long.compareUnsigned(to - from, UNROLLED_NODES) < 0;
    }

    private Term<C> body(Quantifier quantifier, Term<C> variable) {
        return binding(quantifier.getName(), variable, quantifier.getBody());
    }

    private Term<C> comprehension(Comprehension made, Span span) {
        Term<C> domain = compile(made.getDomain());
        int slot = slots++;
        Term<C> variable = (context, frame) -> frame.get(slot);
        String name = made.getName();
        List<Term<C>> element = new ArrayList<>(List.of(binding(name, variable, made.getElement())));
        if (made.getValue() != null) {
            element.add(binding(name, variable, made.getValue()));
        }
        Term<C> condition =
                made.getCondition() == null ? Term.constant(true) : binding(name, variable, made.getCondition());
        return new Terms.Collect<>(Operators.empty(made.getKind()), domain, slot, condition, element, span);
    }

    private Term<C> binding(String name, Term<C> variable, Expression expression) {
        Term<C> hidden = variables.put(name, variable);
        Term<C> term = compile(expression);
        if (hidden == null) {
            variables.remove(name);
        } else {
            variables.put(name, hidden);
        }
        return term;
    }

    private Term<C> member(Member member, Span span) {
        Term<C> supplied = scope.member(member, this);
        if (supplied != null) {
            return Terms.located((context, frame) -> Values.unstamped(supplied.evaluate(context, frame)), span);
        }
        String name = member.getName();
        return Terms.apply(values -> Terms.field(values[0], name), List.of(compile(member.getTarget())), span);
    }

    private Term<C> call(Call call, Span span) {
        Term<C> supplied = scope.call(call, this);
        if (supplied != null) {
            return Terms.located(supplied, span);
        }
        Builtin builtin = Builtin.named(call.getName()).orElseThrow(() -> unknownFunction(call));
        if (builtin == Builtin.RANDOM) {
            throw error(call, Calls.RANDOM_ELSEWHERE);
        }
        int given = call.getArguments().size();
        // The scope's names are figures, whose extremes it would have taken on itself if it knew them.
        boolean ofFigure =
                given == 1 && call.getArguments().getFirst() instanceof NameRef name && !declares(name.getName());
        if (ofFigure ? given != builtin.arity() : !builtin.takes(given)) {
            throw new ScenarioException(Calls.mismatch(call, builtin.signature(), builtin.arity(), given));
        }
        if (observing && builtin == Builtin.STAMP) {
            return Terms.apply(values -> Values.unstamped(builtin.apply(values)), compile(call.getArguments()), span);
        }
        return Terms.apply(builtin::apply, compile(call.getArguments()), span);
    }

    private ScenarioException unknownFunction(Call call) {
        Set<String> known = new HashSet<>(scope.functions());
        known.addAll(Builtin.names());
        return new ScenarioException(Diagnostic.unknown(call, "function", call.getName(), known));
    }

    private static ScenarioException error(Expression at, String message) {
        return new ScenarioException(Diagnostic.error(at, message));
    }
}
