package org.synclab.linda;

import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.synclab.language.Params;
import org.synclab.language.Positions;
import org.synclab.language.ScenarioException;
import org.synclab.language.Syntax;
import org.synclab.language.value.EvaluationException;
import org.synclab.language.value.Values;
import org.synclab.linda.internal.live.KernelValues;
import org.synclab.model.Expression;
import org.synclab.model.NameRef;
import org.synclab.space.Formal;
import org.synclab.space.Operation;
import org.synclab.space.Template;
import org.synclab.space.Tuple;
import org.synclab.space.TupleSpace;

/** One operation that a user has typed, such as {@code in("job", _)}, ready to be performed on any space. */
public sealed interface TypedOperation {
    /**
     * Reads an operation. Its fields are constant expressions or formals; a bare name is an unset variable, and so
     * matches anything.
     *
     * @throws ScenarioException if the text is no such operation
     */
    static TypedOperation parse(String text) {
        var syntax = Syntax.operation(text);
        return switch (syntax.getKind()) {
            // With no procs to call, an eval has nothing to compute later.
            case OUT, EVAL ->
                new Out(Tuple.of(
                        syntax.getFields().stream().map(TypedOperation::value).toArray()));
            case IN -> ask(Operation.IN, syntax.getFields());
            case READ -> ask(Operation.READ, syntax.getFields());
            case INP -> ask(Operation.INP, syntax.getFields());
            case READP -> ask(Operation.READP, syntax.getFields());
            case IN_ALL, READ_ALL -> throw new IllegalStateException("only a scenario has " + syntax.getKind());
        };
    }

    /**
     * Performs it.
     *
     * @param timeout how long to wait for a match, if not for ever
     * @return the tuple that was put or found; empty for a miss
     */
    Optional<Tuple> perform(TupleSpace space, Optional<Duration> timeout) throws InterruptedException;

    /** Adds a tuple. */
    record Out(Tuple tuple) implements TypedOperation {
        @Override
        public Optional<Tuple> perform(TupleSpace space, Optional<Duration> timeout) throws InterruptedException {
            space.out(tuple);
            return Optional.of(tuple);
        }
    }

    /** Asks for one tuple. */
    record Ask(Operation operation, Template template) implements TypedOperation {
        @Override
        public Optional<Tuple> perform(TupleSpace space, Optional<Duration> timeout) throws InterruptedException {
            if (!operation.waits()) {
                return operation.takes() ? space.inp(template) : space.readp(template);
            }
            Duration limit = timeout.orElse(ChronoUnit.FOREVER.getDuration());
            return operation.takes() ? space.in(template, limit) : space.read(template, limit);
        }
    }

    private static Ask ask(Operation operation, List<Expression> fields) {
        return new Ask(
                operation,
                Template.of(fields.stream().map(TypedOperation::templateField).toArray()));
    }

    private static Object templateField(Expression field) {
        return switch (field) {
            case org.synclab.model.Formal formal -> shared(field, formal::getType);
            case NameRef unset -> Formal.ANY;
            default -> value(field);
        };
    }

    private static Object value(Expression field) {
        return shared(field, () -> Values.asField(Params.evaluate(field, Map.of())));
    }

    private static Object shared(Expression field, Supplier<Object> value) {
        try {
            return KernelValues.shared(value.get());
        } catch (EvaluationException e) {
            throw new ScenarioException(e.toDiagnostic(Positions.of(field)));
        }
    }
}
