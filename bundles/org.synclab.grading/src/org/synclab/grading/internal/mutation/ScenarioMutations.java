package org.synclab.grading.internal.mutation;

import java.util.List;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.synclab.grading.Mutation;
import org.synclab.language.Positions;
import org.synclab.language.ScenarioFile;
import org.synclab.language.SourceProvider;
import org.synclab.language.SourceText;
import org.synclab.language.Span;
import org.synclab.model.Assignment;
import org.synclab.model.Binary;
import org.synclab.model.BoolLiteral;
import org.synclab.model.Branch;
import org.synclab.model.Break;
import org.synclab.model.Call;
import org.synclab.model.CurrentValue;
import org.synclab.model.Expression;
import org.synclab.model.ExpressionStatement;
import org.synclab.model.Handler;
import org.synclab.model.IntLiteral;
import org.synclab.model.Operation;
import org.synclab.model.ProcDef;
import org.synclab.model.ProtocolDef;
import org.synclab.model.Send;
import org.synclab.model.Spawn;
import org.synclab.model.Unary;

/** The slips that one can make in procs and protocols. */
public final class ScenarioMutations {
    private ScenarioMutations() {}

    /** Each of them, in the order of the text. Some may not compile. */
    public static List<Mutation> of(SourceText source) {
        ScenarioFile file = ScenarioFile.parse(source, SourceProvider.NONE);
        return Stream.<EObject>concat(file.all(ProcDef.class).stream(), file.all(ProtocolDef.class).stream())
                .flatMap(code -> ScenarioFile.within(code, EObject.class).stream())
                .flatMap(part -> Stream.concat(ofPart(part), ofCondition(part)))
                .toList();
    }

    private static Stream<Mutation> ofPart(EObject part) {
        Span whole = Positions.of(part);
        return switch (part) {
            case Send send -> replace(whole, "");
            case Assignment assignment -> replace(whole, "");
            case Spawn spawn -> replace(whole, "");
            case Break leave -> replace(whole, "");
            case ExpressionStatement statement ->
                Stream.concat(
                        replace(whole, ""),
                        statement.getExpression() instanceof Operation operation ? ofWait(operation) : Stream.empty());
            case IntLiteral number -> replace(whole, "" + (number.getValue() + 1), "" + (number.getValue() - 1));
            case BoolLiteral truth -> replace(whole, "" + !truth.isValue());
            case CurrentValue field -> replace(whole, "_");
            case Unary unary -> replace(whole, text(unary.getOperand()));
            case Binary binary -> ofBinary(binary);
            case Call call
            when Slips.FUNCTIONS.containsKey(call.getName()) ->
                replace(Positions.ofName(call), Slips.FUNCTIONS.get(call.getName()));
            default -> Stream.empty();
        };
    }

    private static Stream<Mutation> ofCondition(EObject part) {
        return switch (part) {
            case Branch branch -> replace(Positions.of(branch.getCondition()), "true", "false");
            case Handler handler
            when handler.getGuard() instanceof Expression guard -> replace(Positions.of(guard), "true");
            default -> Stream.empty();
        };
    }

    /** Takes for reading and reads for taking, and polls in place of blocking. */
    private static Stream<Mutation> ofWait(Operation operation) {
        Span whole = Positions.of(operation);
        String fields = whole.text().substring(whole.text().indexOf('('));
        return switch (operation.getKind()) {
            case IN -> replace(whole, "read" + fields, "while not inp" + fields + " { sleep 1 }");
            case READ -> replace(whole, "in" + fields, "while not readp" + fields + " { sleep 1 }");
            default -> Stream.empty();
        };
    }

    private static Stream<Mutation> ofBinary(Binary binary) {
        Span whole = Positions.of(binary);
        String left = text(binary.getLeft());
        String right = text(binary.getRight());
        return switch (binary.getOperator()) {
            case AND, OR -> replace(whole, left, right);
            default ->
                Slips.OPERATORS.getOrDefault(Positions.ofName(binary).text(), List.of()).stream()
                        .map(operator -> new Mutation(whole, left + " " + operator + " " + right));
        };
    }

    private static Stream<Mutation> replace(Span span, String... replacements) {
        return Stream.of(replacements).map(replacement -> new Mutation(span, replacement));
    }

    private static String text(EObject part) {
        return Positions.of(part).text();
    }
}
