package org.synclab.language;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.language.value.NoneValue;
import org.synclab.model.Assignment;
import org.synclab.model.Expression;
import org.synclab.model.For;
import org.synclab.model.ForEach;
import org.synclab.model.Formal;
import org.synclab.model.Handler;
import org.synclab.model.NameRef;
import org.synclab.model.Operation;
import org.synclab.model.OperationKind;
import org.synclab.model.Parameter;
import org.synclab.model.ScenarioPackage;

/** Finds the local variables of {@code init}, a process, a proc or a member of a protocol. */
public final class Variables {
    private Variables() {}

    /** Each variable with the first place that sets it, in the order of the text. */
    public static Map<String, EObject> of(EObject code, Set<String> params) {
        Map<String, EObject> variables = new LinkedHashMap<>();
        code.eAllContents().forEachRemaining(object -> {
            String name = setBy(object, params);
            if (name != null) {
                variables.putIfAbsent(name, object);
            }
        });
        return variables;
    }

    /** The variable that this parameter, assignment, {@code for} or template field sets; otherwise null. */
    public static @Nullable String setBy(EObject object, Set<String> params) {
        return switch (object) {
            case Parameter parameter -> parameter.getName();
            case Assignment assignment -> assignment.getIndices().isEmpty() ? assignment.getName() : null;
            case For loop -> loop.getName();
            case ForEach loop -> loop.getName();
            case Formal formal -> formal.getVariable();
            case NameRef name
            when name.eContainer() instanceof Handler && name.getName().equals(NoneValue.NAME) -> null;
            case NameRef name -> isTemplateField(name) && !params.contains(name.getName()) ? name.getName() : null;
            default -> null;
        };
    }

    /** Whether it is {@code inAll} or {@code readAll}, which give their matches as a list and bind nothing. */
    public static boolean findsAll(OperationKind kind) {
        return kind == OperationKind.IN_ALL || kind == OperationKind.READ_ALL;
    }

    /** Whether the expression is by itself a field of {@code in}, {@code read}, {@code inp}, {@code readp} or a handler. */
    public static boolean isTemplateField(Expression expression) {
        return expression.eContainingFeature() == ScenarioPackage.Literals.HANDLER__FIELDS
                || expression.eContainer() instanceof Operation operation
                        && expression != operation.getSpace()
                        && !findsAll(operation.getKind())
                        && operation.getKind() != OperationKind.OUT
                        && operation.getKind() != OperationKind.EVAL;
    }
}
