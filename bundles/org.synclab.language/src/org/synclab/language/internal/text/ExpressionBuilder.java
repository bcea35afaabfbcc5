package org.synclab.language.internal.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.Token;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.language.Diagnostic;
import org.synclab.language.Limits;
import org.synclab.language.Names;
import org.synclab.language.Observer;
import org.synclab.language.ScenarioException;
import org.synclab.language.Vocabulary;
import org.synclab.language.internal.parser.ScenarioLexer;
import org.synclab.language.internal.parser.ScenarioParser.ArgumentsContext;
import org.synclab.language.internal.parser.ScenarioParser.BinaryContext;
import org.synclab.language.internal.parser.ScenarioParser.BracesContext;
import org.synclab.language.internal.parser.ScenarioParser.BracketsContext;
import org.synclab.language.internal.parser.ScenarioParser.CallContext;
import org.synclab.language.internal.parser.ScenarioParser.CurrentValueContext;
import org.synclab.language.internal.parser.ScenarioParser.ExpressionContext;
import org.synclab.language.internal.parser.ScenarioParser.FieldContext;
import org.synclab.language.internal.parser.ScenarioParser.FormalContext;
import org.synclab.language.internal.parser.ScenarioParser.GeneratorContext;
import org.synclab.language.internal.parser.ScenarioParser.IndexContext;
import org.synclab.language.internal.parser.ScenarioParser.InvocationContext;
import org.synclab.language.internal.parser.ScenarioParser.ItemContext;
import org.synclab.language.internal.parser.ScenarioParser.ListContext;
import org.synclab.language.internal.parser.ScenarioParser.LiteralContext;
import org.synclab.language.internal.parser.ScenarioParser.MemberContext;
import org.synclab.language.internal.parser.ScenarioParser.NameContext;
import org.synclab.language.internal.parser.ScenarioParser.NameRefContext;
import org.synclab.language.internal.parser.ScenarioParser.OnSpaceContext;
import org.synclab.language.internal.parser.ScenarioParser.OperationContext;
import org.synclab.language.internal.parser.ScenarioParser.QuantifierContext;
import org.synclab.language.internal.parser.ScenarioParser.SettingContext;
import org.synclab.language.internal.parser.ScenarioParser.UnaryContext;
import org.synclab.language.internal.parser.ScenarioParser.ValueFieldContext;
import org.synclab.model.Binary;
import org.synclab.model.BinaryOperator;
import org.synclab.model.BoolLiteral;
import org.synclab.model.Call;
import org.synclab.model.CollectionKind;
import org.synclab.model.Comprehension;
import org.synclab.model.Expression;
import org.synclab.model.FieldType;
import org.synclab.model.FloatLiteral;
import org.synclab.model.Formal;
import org.synclab.model.Index;
import org.synclab.model.IntLiteral;
import org.synclab.model.ListLiteral;
import org.synclab.model.MapEntry;
import org.synclab.model.MapLiteral;
import org.synclab.model.Member;
import org.synclab.model.NameRef;
import org.synclab.model.Operation;
import org.synclab.model.OperationKind;
import org.synclab.model.Parenthesized;
import org.synclab.model.Quantifier;
import org.synclab.model.RangeLiteral;
import org.synclab.model.ScenarioFactory;
import org.synclab.model.SetLiteral;
import org.synclab.model.Setting;
import org.synclab.model.StringLiteral;
import org.synclab.model.TupleLiteral;
import org.synclab.model.Unary;
import org.synclab.model.UnaryOperator;

/** Makes the model of expressions and template fields from their parse trees. */
final class ExpressionBuilder {
    private static final ScenarioFactory MODEL = ScenarioFactory.eINSTANCE;
    private static final Map<String, String> TYPE_HABITS = Map.of(
            "integer", "int", "long", "int", "double", "float", "real", "float", "boolean", "bool", "str", "string");

    private final Placer placer;

    ExpressionBuilder(Placer placer) {
        this.placer = placer;
    }

    Expression build(ExpressionContext syntax) {
        return placer.nested(syntax, () -> switch (syntax) {
            case LiteralContext literal -> placer.place(literal(literal.start), literal);
            case InvocationContext it -> it.call() != null ? call(it.call()) : operation(it.operation());
            case NameRefContext name -> nameRef(name);
            case BracketsContext brackets -> brackets(brackets);
            case ListContext list -> list(list);
            case BracesContext braces -> braces(braces);
            case IndexContext index -> index(index);
            case MemberContext member -> member(member);
            case UnaryContext unary -> unary(unary);
            case BinaryContext binary -> binary.op.getText().equals("..") ? range(binary) : binary(binary);
            default -> quantifier((QuantifierContext) syntax);
        });
    }

    List<Expression> build(List<ExpressionContext> syntax) {
        return syntax.stream().map(this::build).toList();
    }

    @Nullable
    Expression optional(@Nullable ExpressionContext syntax) {
        return syntax == null ? null : build(syntax);
    }

    List<Setting> settings(List<SettingContext> syntax) {
        List<Setting> settings = new ArrayList<>();
        for (SettingContext each : syntax) {
            Setting setting = placer.named(MODEL.createSetting(), each, each.name());
            setting.setValue(build(each.expression()));
            settings.add(setting);
        }
        return settings;
    }

    Call call(CallContext syntax) {
        Call call = placer.named(MODEL.createCall(), syntax, syntax.name());
        Placer.fill(call.getArguments(), arguments(syntax.arguments()));
        return call;
    }

    Operation operation(OperationContext syntax) {
        Operation operation = placer.place(MODEL.createOperation(), syntax);
        operation.setKind(OperationKind.get(syntax.start.getText()));
        Placer.fill(operation.getFields(), arguments(syntax.arguments()));
        return operation;
    }

    /** An operation or a count on a space, which with that space takes up the whole. */
    Expression onSpace(ParserRuleContext whole, Expression space, OnSpaceContext syntax) {
        String word = syntax.start.getText();
        ArgumentsContext arguments = syntax.call() != null
                ? syntax.call().arguments()
                : syntax.operation().arguments();
        if (OperationKind.get(word) instanceof OperationKind kind) {
            Operation operation = placer.place(MODEL.createOperation(), whole, syntax.start);
            operation.setKind(kind);
            operation.setSpace(space);
            Placer.fill(operation.getFields(), arguments(arguments));
            return operation;
        }
        if (!Observer.COUNT.is(word)) {
            Diagnostic error = Diagnostic.error(
                    placer.span(syntax.start),
                    "only a space takes a call after a '.', and it has out, in, read, inp, readp, inAll, readAll, eval and count");
            String ours = Vocabulary.OTHER_DIALECTS.get(word.toLowerCase(Locale.ROOT));
            throw new ScenarioException(
                    ours == null || OperationKind.get(ours) == null ? error : error.withReplacement(ours));
        }
        Call count = placer.named(MODEL.createCall(), whole, syntax.call().name());
        count.setSpace(space);
        Placer.fill(count.getArguments(), arguments(arguments));
        return count;
    }

    /** A variable with its indices, as it begins a statement. */
    Expression element(NameContext variable, List<ExpressionContext> indices) {
        if (indices.isEmpty()) {
            return placer.named(MODEL.createNameRef(), variable, variable);
        }
        ExpressionContext last = indices.getLast();
        Index index = placer.placeIndex(MODEL.createIndex(), variable.start, last);
        index.setTarget(placer.nested(last, () -> element(variable, indices.subList(0, indices.size() - 1))));
        index.setIndex(build(last));
        return index;
    }

    List<Expression> arguments(ArgumentsContext syntax) {
        if (syntax.field().size() > Limits.FIELDS) {
            throw placer.error(
                    syntax.start,
                    "an operation or a call may have at most " + Limits.FIELDS + " fields; put the rest in a list");
        }
        List<Expression> fields = new ArrayList<>();
        for (FieldContext field : syntax.field()) {
            fields.add(
                    switch (field) {
                        case CurrentValueContext current ->
                            placer.named(MODEL.createCurrentValue(), current, current.name());
                        case FormalContext formal -> formal(formal);
                        default -> build(((ValueFieldContext) field).expression());
                    });
        }
        return fields;
    }

    private Expression formal(FormalContext syntax) {
        Formal formal = placer.place(MODEL.createFormal(), syntax);
        if (syntax.variable != null) {
            formal.setVariable(Placer.name(syntax.variable));
        }
        if (syntax.type != null) {
            formal.setType(type(syntax.type));
        }
        return formal;
    }

    private FieldType type(NameContext syntax) {
        String name = syntax.getText();
        FieldType type = FieldType.get(name);
        if (type != null) {
            return type;
        }
        List<String> known =
                FieldType.VALUES.stream().map(FieldType::getLiteral).toList();
        Diagnostic error = Diagnostic.error(
                placer.span(syntax.start), "unknown type '" + name + "'; the types are " + String.join(", ", known));
        throw new ScenarioException(Optional.ofNullable(TYPE_HABITS.get(name.toLowerCase(Locale.ROOT)))
                .or(() -> Names.nearest(name, known))
                .map(error::withReplacement)
                .orElse(error));
    }

    private Expression literal(Token token) {
        switch (token.getType()) {
            case ScenarioLexer.INT:
                return integer(token, token.getText());
            case ScenarioLexer.FLOAT:
                FloatLiteral number = MODEL.createFloatLiteral();
                number.setValue(Double.parseDouble(token.getText()));
                if (Double.isInfinite(number.getValue())) {
                    throw placer.error(token, "this number is too large for a float");
                }
                return number;
            case ScenarioLexer.STRING:
                StringLiteral string = MODEL.createStringLiteral();
                string.setValue(placer.string(token));
                return string;
            default:
                BoolLiteral truth = MODEL.createBoolLiteral();
                truth.setValue(token.getType() == ScenarioLexer.TRUE);
                return truth;
        }
    }

    private Expression integer(Token token, String digits) {
        IntLiteral literal = MODEL.createIntLiteral();
        try {
            literal.setValue(Long.parseLong(digits));
        } catch (NumberFormatException e) {
            throw placer.error(token, "this number is too large for an int, which ends at " + Long.MAX_VALUE);
        }
        return literal;
    }

    private Expression nameRef(NameRefContext syntax) {
        NameRef name = placer.place(MODEL.createNameRef(), syntax);
        name.setName(Placer.name(syntax));
        return name;
    }

    private Expression brackets(BracketsContext syntax) {
        List<Expression> elements = build(syntax.expression());
        if (elements.size() == 1) {
            Parenthesized brackets = placer.place(MODEL.createParenthesized(), syntax);
            brackets.setInner(elements.getFirst());
            return brackets;
        }
        TupleLiteral tuple = placer.place(MODEL.createTupleLiteral(), syntax);
        Placer.fill(tuple.getElements(), elements);
        return tuple;
    }

    private Expression list(ListContext syntax) {
        if (syntax.generator() != null) {
            return comprehension(CollectionKind.LIST, syntax, syntax.expression(0), syntax.generator());
        }
        ListLiteral list = placer.place(MODEL.createListLiteral(), syntax);
        Placer.fill(list.getElements(), build(syntax.expression()));
        return list;
    }

    private Expression braces(BracesContext syntax) {
        List<ItemContext> items = syntax.item();
        boolean keyed = items.isEmpty() ? syntax.empty != null : items.getFirst().value != null;
        for (ItemContext item : items) {
            if (keyed != (item.value != null)) {
                throw placer.error(
                        item.start,
                        "either every element has a value, as in the map {1: a, 2: b}, or none, as in the set {1, 2}");
            }
        }
        if (syntax.generator() != null) {
            Comprehension made = comprehension(
                    keyed ? CollectionKind.MAP : CollectionKind.SET, syntax, items.getFirst().key, syntax.generator());
            made.setValue(optional(items.getFirst().value));
            return made;
        }
        if (!keyed) {
            SetLiteral set = placer.place(MODEL.createSetLiteral(), syntax);
            for (ItemContext item : items) {
                set.getElements().add(build(item.key));
            }
            return set;
        }
        MapLiteral map = placer.place(MODEL.createMapLiteral(), syntax);
        for (ItemContext item : items) {
            MapEntry entry = placer.place(MODEL.createMapEntry(), item);
            entry.setKey(build(item.key));
            entry.setValue(build(item.value));
            map.getEntries().add(entry);
        }
        return map;
    }

    private Comprehension comprehension(
            CollectionKind kind, ExpressionContext whole, ExpressionContext element, GeneratorContext generator) {
        Comprehension made = placer.named(MODEL.createComprehension(), whole, generator.name());
        made.setKind(kind);
        made.setElement(build(element));
        made.setDomain(build(generator.domain));
        made.setCondition(optional(generator.condition));
        return made;
    }

    private Expression index(IndexContext syntax) {
        Index index = placer.place(MODEL.createIndex(), syntax, syntax.expression(1).start);
        index.setTarget(build(syntax.expression(0)));
        index.setIndex(build(syntax.expression(1)));
        return index;
    }

    private Expression member(MemberContext syntax) {
        if (syntax.onSpace() != null) {
            return onSpace(syntax, build(syntax.expression()), syntax.onSpace());
        }
        Member member = placer.named(MODEL.createMember(), syntax, syntax.name());
        member.setTarget(build(syntax.expression()));
        return member;
    }

    private Expression unary(UnaryContext syntax) {
        boolean minus = syntax.op.getType() == ScenarioLexer.MINUS;
        if (minus && syntax.expression() instanceof LiteralContext literal && literal.INT() != null) {
            // One literal, because the smallest int has no positive twin.
            return placer.place(integer(literal.start, "-" + literal.getText()), syntax);
        }
        Unary unary = placer.place(MODEL.createUnary(), syntax);
        unary.setOperator(minus ? UnaryOperator.NEGATE : UnaryOperator.NOT);
        unary.setOperand(build(syntax.expression()));
        return unary;
    }

    private Expression range(BinaryContext syntax) {
        RangeLiteral range = placer.place(MODEL.createRangeLiteral(), syntax, syntax.op);
        range.setFrom(build(syntax.expression(0)));
        range.setTo(build(syntax.expression(1)));
        return range;
    }

    private Expression binary(BinaryContext syntax) {
        Binary binary = placer.place(MODEL.createBinary(), syntax, syntax.op);
        binary.setOperator(
                switch (syntax.op.getType()) {
                    case ScenarioLexer.MINUS -> BinaryOperator.SUBTRACT;
                    case ScenarioLexer.NOT_EQUAL -> BinaryOperator.NOT_EQUAL;
                    case ScenarioLexer.LESS_EQUAL -> BinaryOperator.LESS_EQUAL;
                    case ScenarioLexer.GREATER_EQUAL -> BinaryOperator.GREATER_EQUAL;
                    default -> BinaryOperator.get(syntax.op.getText());
                });
        binary.setLeft(build(syntax.expression(0)));
        binary.setRight(build(syntax.expression(1)));
        if (Precedence.of(binary) == Precedence.COMPARISON
                && Precedence.of(binary.getLeft()) == Precedence.COMPARISON) {
            throw placer.error(syntax.op, "comparisons do not chain; write them as in a < b and b < c");
        }
        return binary;
    }

    private Expression quantifier(QuantifierContext syntax) {
        Quantifier quantifier = placer.named(MODEL.createQuantifier(), syntax, syntax.name());
        quantifier.setUniversal(syntax.op.getText().equals("forall"));
        quantifier.setDomain(build(syntax.expression(0)));
        quantifier.setBody(build(syntax.expression(1)));
        return quantifier;
    }
}
