package org.synclab.language.internal.text;

import java.util.List;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.function.BiFunction;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.language.Vocabulary;
import org.synclab.language.value.Values;
import org.synclab.model.Algorithm;
import org.synclab.model.Assert;
import org.synclab.model.Assignment;
import org.synclab.model.Binary;
import org.synclab.model.Block;
import org.synclab.model.Branch;
import org.synclab.model.Call;
import org.synclab.model.CollectionKind;
import org.synclab.model.Comprehension;
import org.synclab.model.Critical;
import org.synclab.model.CurrentValue;
import org.synclab.model.Declaration;
import org.synclab.model.Expectation;
import org.synclab.model.Expression;
import org.synclab.model.ExpressionStatement;
import org.synclab.model.FieldType;
import org.synclab.model.For;
import org.synclab.model.ForEach;
import org.synclab.model.Formal;
import org.synclab.model.Handler;
import org.synclab.model.If;
import org.synclab.model.Index;
import org.synclab.model.Init;
import org.synclab.model.Invariant;
import org.synclab.model.Link;
import org.synclab.model.ListLiteral;
import org.synclab.model.Loop;
import org.synclab.model.MapEntry;
import org.synclab.model.MapLiteral;
import org.synclab.model.Member;
import org.synclab.model.NameRef;
import org.synclab.model.Operation;
import org.synclab.model.OptionDef;
import org.synclab.model.Param;
import org.synclab.model.Parameter;
import org.synclab.model.Parenthesized;
import org.synclab.model.Print;
import org.synclab.model.ProcessDef;
import org.synclab.model.ProtocolDef;
import org.synclab.model.ProtocolMember;
import org.synclab.model.Quantifier;
import org.synclab.model.RangeLiteral;
import org.synclab.model.Return;
import org.synclab.model.Role;
import org.synclab.model.Routine;
import org.synclab.model.Rule;
import org.synclab.model.Scenario;
import org.synclab.model.Section;
import org.synclab.model.Send;
import org.synclab.model.SetLiteral;
import org.synclab.model.Setting;
import org.synclab.model.Settings;
import org.synclab.model.SiteVariable;
import org.synclab.model.Sleep;
import org.synclab.model.SpaceDef;
import org.synclab.model.Spawn;
import org.synclab.model.Statement;
import org.synclab.model.TimelineEntry;
import org.synclab.model.TupleLiteral;
import org.synclab.model.Unary;
import org.synclab.model.Use;
import org.synclab.model.Waiting;
import org.synclab.model.While;

/** Writes any part of the model as text in the usual layout. */
public final class Printer {
    private static final String INDENT = "  ";

    /** Writes the text and nothing else. */
    public static final Printer PLAIN = new Printer((object, text) -> text);

    private final BiFunction<EObject, String, String> marker;

    /** Passes the text of each object through that function. */
    public Printer(BiFunction<EObject, String, String> marker) {
        this.marker = marker;
    }

    /** The text of an object; its lines are joined by {@code \n}. */
    public String print(EObject object) {
        String text = switch (object) {
            case Scenario scenario -> scenario(scenario);
            case Declaration declaration -> declaration(declaration);
            case ProtocolMember member -> member(member);
            case Statement statement -> statement(statement);
            case Expression expression -> expression(expression);
            case Block block -> braced("", block.getStatements());
            case MapEntry entry -> print(entry.getKey()) + ": " + print(entry.getValue());
            case Branch branch -> "if " + print(branch.getCondition()) + " " + print(branch.getBody());
            case Setting setting -> setting.getName() + " = " + print(setting.getValue());
            default -> ((Parameter) object).getName();
        };
        return marker.apply(object, text);
    }

    private String scenario(Scenario scenario) {
        StringBuilder text = new StringBuilder();
        if (scenario.getTitle() != null) {
            text.append("scenario ").append(Values.literal(scenario.getTitle())).append('\n');
        }
        Declaration previous = null;
        for (Declaration each : scenario.getDeclarations()) {
            boolean sameGroup = previous != null
                    && previous.eClass() == each.eClass()
                    && !(each instanceof Routine || each instanceof ProtocolDef);
            text.append(sameGroup || text.isEmpty() ? "" : "\n")
                    .append(print(each))
                    .append('\n');
            previous = each;
        }
        return text.toString();
    }

    private String declaration(Declaration declaration) {
        return switch (declaration) {
            case Param param -> "param " + param.getName() + " = " + print(param.getValue());
            case SpaceDef space -> "space " + space.getName();
            case Use use -> "use " + Values.literal(use.getPath());
            case Init init -> "init " + print(init.getBody());
            case Routine routine -> keyword(routine) + " " + signature(routine) + " " + print(routine.getBody());
            case ProtocolDef it ->
                "protocol " + it.getName() + quoted(" solves ", it.getKind()) + " "
                        + braced(
                                it.getSettings().isEmpty() ? "" : INDENT + "about " + settings(it.getSettings()) + "\n",
                                it.getMembers());
            case Invariant invariant -> "invariant " + invariant.getName() + ": " + print(invariant.getCondition());
            case Algorithm algorithm ->
                "algorithm " + print(algorithm.getId()) + " " + settings(algorithm.getSettings());
            case Settings settings -> Vocabulary.keyword(settings) + " " + settings(settings.getSettings());
            case TimelineEntry entry ->
                "at " + print(entry.getTime()) + " " + entry.getVerb()
                        + (entry.getArguments().isEmpty() ? "" : " " + list(entry.getArguments()))
                        + optional(" after ", entry.getAfter());
            default -> expectation((Expectation) declaration);
        };
    }

    private static String keyword(Routine routine) {
        if (routine instanceof ProcessDef process) {
            return process.isDaemon() ? "daemon process" : "process";
        }
        return "proc";
    }

    /** A routine's name and parameters, such as {@code put(x)}. */
    public String signature(Routine routine) {
        return routine.getName() + "(" + list(routine.getParameters()) + ")";
    }

    private String member(ProtocolMember member) {
        return switch (member) {
            case SiteVariable it ->
                (it.isDurable() ? "durable var " : "var ") + it.getName() + " := " + print(it.getValue())
                        + quoted(" as ", it.getShape());
            case Handler it -> heading(it) + " " + print(it.getBody());
            case Rule it -> "when " + print(it.getCondition()) + " " + print(it.getBody());
            case Role it -> "role " + it.getName() + " " + braced("", it.getMembers());
            case OptionDef it ->
                "option " + it.getName() + " = " + print(it.getValue()) + quoted(" ", it.getDescription());
            default -> "waiting while " + print(((Waiting) member).getCondition());
        };
    }

    /** A handler without its body, such as {@code on Request(t) from j}. */
    public String heading(Handler handler) {
        return "on " + handler.getName() + bracketed(handler.getFields()) + optional(" from ", handler.getSender())
                + optional(" if ", handler.getGuard());
    }

    private String settings(List<Setting> settings) {
        return settings.isEmpty() ? "{ }" : "{ " + join(settings, "  ") + " }";
    }

    private String expectation(Expectation it) {
        return "expect " + it.getMode()
                + quoted(" ", it.getTitle())
                + (it.getOverrides().isEmpty() ? "" : " with " + list(it.getOverrides()))
                + optional(" seeds ", it.getSeeds())
                + optional(" points ", it.getPoints())
                + quoted(" hint ", it.getHint())
                + ": " + print(it.getCondition());
    }

    private String statement(Statement statement) {
        return switch (statement) {
            case Assignment it ->
                it.getName()
                        + (it.getIndices().isEmpty() ? "" : "[" + join(it.getIndices(), "][") + "]")
                        + " := " + print(it.getValue());
            case If it -> join(it.getBranches(), " else ") + optional(" else ", it.getOtherwise());
            case While it -> "while " + print(it.getCondition()) + " " + print(it.getBody());
            case For it ->
                "for " + it.getName() + " := " + print(it.getFrom()) + " to " + print(it.getTo()) + " "
                        + print(it.getBody());
            case ForEach it -> "for " + it.getName() + " in " + print(it.getDomain()) + " " + print(it.getBody());
            case Send it -> "send " + it.getName() + bracketed(it.getArguments()) + " to " + print(it.getTarget());
            case Loop it -> "loop forever\n" + indented(it.getBody().getStatements()) + "end loop";
            case Return it -> "return" + optional(" ", it.getValue());
            case ExpressionStatement it -> print(it.getExpression());
            case Spawn it -> "spawn " + it.getName() + "(" + list(it.getArguments()) + ")";
            case Print it -> "print " + list(it.getValues());
            case Assert it -> "assert " + print(it.getCondition()) + optional(", ", it.getMessage());
            case Sleep it -> "sleep " + print(it.getDuration());
            case Section it -> "section " + it.getName() + bracketed(it.getArguments()) + " " + print(it.getBody());
            case Critical it ->
                "critical" + (it.getCapacity() == null ? " " : "(" + print(it.getCapacity()) + ") ")
                        + print(it.getBody());
            default -> "break";
        };
    }

    private String expression(Expression expression) {
        Object literal = Values.ofLiteral(expression);
        if (literal != null) {
            return Values.literal(literal);
        }
        Precedence own = Precedence.of(expression);
        return switch (expression) {
            case TupleLiteral it -> "(" + list(it.getElements()) + ")";
            case ListLiteral it -> "[" + list(it.getElements()) + "]";
            case SetLiteral it -> "{" + list(it.getElements()) + "}";
            case MapLiteral it -> it.getEntries().isEmpty() ? "{:}" : "{" + list(it.getEntries()) + "}";
            case Comprehension it -> {
                String inner = print(it.getElement()) + optional(": ", it.getValue()) + " for " + it.getName() + " in "
                        + print(it.getDomain()) + optional(" if ", it.getCondition());
                yield it.getKind() == CollectionKind.LIST ? "[" + inner + "]" : "{" + inner + "}";
            }
            case RangeLiteral it -> operand(it.getFrom(), own) + ".." + operand(it.getTo(), own.tighter());
            case Link it -> print(it.getFrom()) + " -> " + print(it.getTo());
            case Parenthesized it -> "(" + print(it.getInner()) + ")";
            case Unary it -> (own == Precedence.NOT ? "not " : "-") + lastOperand(it, it.getOperand(), own);
            case Binary it ->
                operand(it.getLeft(), own == Precedence.COMPARISON ? own.tighter() : own) + " " + it.getOperator() + " "
                        + lastOperand(it, it.getRight(), own.tighter());
            case Quantifier it ->
                (it.isUniversal() ? "forall " : "exists ") + it.getName() + " in " + print(it.getDomain()) + ": "
                        + print(it.getBody());
            case Index it -> operand(it.getTarget(), own) + "[" + print(it.getIndex()) + "]";
            case Member it -> operand(it.getTarget(), own) + "." + it.getName();
            case Call it -> qualifier(it.getSpace()) + it.getName() + "(" + list(it.getArguments()) + ")";
            case Operation it -> qualifier(it.getSpace()) + it.getKind() + "(" + list(it.getFields()) + ")";
            case Formal it ->
                it.getVariable() == null && it.getType() == FieldType.ANY
                        ? "_"
                        : Objects.requireNonNullElse(it.getVariable(), "_") + ": " + it.getType();
            case CurrentValue it -> it.getName() + "=";
            default -> ((NameRef) expression).getName();
        };
    }

    private String qualifier(@Nullable Expression space) {
        return space == null ? "" : operand(space, Precedence.PRIMARY) + ".";
    }

    /** A model that another tool made has no brackets, so they are added where the meaning needs them. */
    private String operand(Expression operand, Precedence needed) {
        return Precedence.of(operand).compareTo(needed) < 0 ? "(" + print(operand) + ")" : print(operand);
    }

    /** A quantifier reaches to the end of the expression, and needs no brackets if nothing comes after it. */
    private String lastOperand(Expression parent, Expression operand, Precedence needed) {
        EObject outer = parent.eContainer();
        boolean last = !(outer instanceof Expression) || outer instanceof Parenthesized || outer instanceof Quantifier;
        return operand instanceof Quantifier && last ? print(operand) : operand(operand, needed);
    }

    private String braced(String firstLines, List<? extends EObject> parts) {
        return firstLines.isEmpty() && parts.isEmpty() ? "{ }" : "{\n" + firstLines + indented(parts) + "}";
    }

    private String indented(List<? extends EObject> parts) {
        StringBuilder text = new StringBuilder();
        for (EObject part : parts) {
            text.append(INDENT).append(print(part).replace("\n", "\n" + INDENT)).append('\n');
        }
        return text.toString();
    }

    private String optional(String prefix, @Nullable EObject part) {
        return part == null ? "" : prefix + print(part);
    }

    private static String quoted(String prefix, @Nullable String text) {
        return text == null ? "" : prefix + Values.literal(text);
    }

    private String bracketed(List<Expression> parts) {
        return parts.isEmpty() ? "" : "(" + list(parts) + ")";
    }

    private String list(List<? extends EObject> parts) {
        return join(parts, ", ");
    }

    /** A stream would take too much of the stack for the deepest nesting allowed. */
    private String join(List<? extends EObject> parts, String separator) {
        StringJoiner text = new StringJoiner(separator);
        for (EObject part : parts) {
            text.add(print(part));
        }
        return text.toString();
    }
}
