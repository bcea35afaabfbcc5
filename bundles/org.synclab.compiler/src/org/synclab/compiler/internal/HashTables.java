package org.synclab.compiler.internal;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.internal.compiler.ASTVisitor;
import org.eclipse.jdt.internal.compiler.ast.ASTNode;
import org.eclipse.jdt.internal.compiler.ast.AllocationExpression;
import org.eclipse.jdt.internal.compiler.ast.ArrayInitializer;
import org.eclipse.jdt.internal.compiler.ast.Assignment;
import org.eclipse.jdt.internal.compiler.ast.CastExpression;
import org.eclipse.jdt.internal.compiler.ast.CompilationUnitDeclaration;
import org.eclipse.jdt.internal.compiler.ast.ConditionalExpression;
import org.eclipse.jdt.internal.compiler.ast.ExplicitConstructorCall;
import org.eclipse.jdt.internal.compiler.ast.Expression;
import org.eclipse.jdt.internal.compiler.ast.FieldDeclaration;
import org.eclipse.jdt.internal.compiler.ast.ForeachStatement;
import org.eclipse.jdt.internal.compiler.ast.LambdaExpression;
import org.eclipse.jdt.internal.compiler.ast.LocalDeclaration;
import org.eclipse.jdt.internal.compiler.ast.MessageSend;
import org.eclipse.jdt.internal.compiler.ast.QualifiedAllocationExpression;
import org.eclipse.jdt.internal.compiler.ast.ReferenceExpression;
import org.eclipse.jdt.internal.compiler.ast.ReturnStatement;
import org.eclipse.jdt.internal.compiler.ast.YieldStatement;
import org.eclipse.jdt.internal.compiler.lookup.BlockScope;
import org.eclipse.jdt.internal.compiler.lookup.MethodBinding;
import org.eclipse.jdt.internal.compiler.lookup.MethodScope;
import org.eclipse.jdt.internal.compiler.lookup.ParameterizedTypeBinding;
import org.eclipse.jdt.internal.compiler.lookup.ReferenceBinding;
import org.eclipse.jdt.internal.compiler.lookup.SourceTypeBinding;
import org.eclipse.jdt.internal.compiler.lookup.TypeBinding;
import org.eclipse.jdt.internal.compiler.lookup.TypeIds;
import org.eclipse.jdt.internal.compiler.lookup.WildcardBinding;

/**
 * Refuses the hash tables whose order would depend on where their keys are in memory. It reads the syntax tree, since a
 * class file no longer has the types of the keys. Where those say nothing, as in a {@code HashSet<Object>}, the table is refused
 * if the file anywhere passes such a key off as an {@code Object} or a type variable.
 */
@NonNullByDefault({})
final class HashTables extends ASTVisitor {
    private static final Set<String> TABLES = Set.of(
            "java/util/HashMap", "java/util/HashSet", "java/util/Hashtable", "java/util/concurrent/ConcurrentHashMap");
    private static final Set<String> STAMPS = Set.of("org/synclab/protocol/LogicalTime", "org/synclab/mutex/Priority");
    private static final String OBJECT = "java/lang/Object";
    /** The abstract types of enums and lambdas. */
    private static final Pattern BY_ADDRESS =
            Pattern.compile("java/lang/(Enum|Runnable)|java/util/(Comparator|function/.*)");
    /** The collectors that make a hash table, each with its number of arguments. */
    private static final Set<String> COLLECTORS = Set.of("toSet0", "toMap2", "toMap3", "groupingBy1", "groupingBy2");

    private final Map<ASTNode, TypeBinding> keys = new LinkedHashMap<>();
    private final List<SourceTypeBinding> ownTypes;

    private boolean hidesAnAddress;

    private HashTables(List<SourceTypeBinding> ownTypes) {
        this.ownTypes = ownTypes;
    }

    static void inspect(CompilationUnitDeclaration unit, List<SourceTypeBinding> ownTypes, Refusals refusals) {
        HashTables tables = new HashTables(ownTypes);
        unit.traverse(tables, unit.scope);
        tables.keys.forEach((table, key) -> {
            if (tables.hashesByAddress(key) || tables.hidesAnAddress && tables.isOpen(key)) {
                refusals.between(
                        table.sourceStart,
                        table.sourceEnd + 1,
                        Reason.ORDER.refuse("a hash table with enums, arrays or plain objects in its keys"));
            } else if (tables.tiesByAddress(key)) {
                refusals.between(
                        table.sourceStart,
                        table.sourceEnd + 1,
                        Reason.ORDER.refuse("a hash table whose keys hold stamps and are not Comparable"));
            }
        });
    }

    @Override
    public void endVisit(AllocationExpression creation, BlockScope scope) {
        if (isTable(creation.resolvedType)) {
            note(creation, creation.resolvedType);
        }
        pass(creation.arguments, creation.binding);
    }

    @Override
    public void endVisit(QualifiedAllocationExpression creation, BlockScope scope) {
        endVisit((AllocationExpression) creation, scope);
    }

    @Override
    public void endVisit(ExplicitConstructorCall call, BlockScope scope) {
        if (call.binding != null && isTable(call.binding.declaringClass)) {
            note(call, call.binding.declaringClass);
        }
        pass(call.arguments, call.binding);
    }

    @Override
    public void endVisit(Assignment assignment, BlockScope scope) {
        flow(assignment.expression, assignment.lhs.resolvedType);
    }

    @Override
    public void endVisit(LocalDeclaration local, BlockScope scope) {
        flow(local.initialization, local.binding == null ? null : local.binding.type);
    }

    @Override
    public void endVisit(FieldDeclaration field, MethodScope scope) {
        flow(field.initialization, field.binding == null ? null : field.binding.type);
    }

    @Override
    public void endVisit(ForeachStatement loop, BlockScope scope) {
        flow(loop.collection, loop.elementVariable.binding == null ? null : loop.elementVariable.binding.type);
    }

    @Override
    public void endVisit(CastExpression cast, BlockScope scope) {
        flow(cast.expression, cast.resolvedType);
    }

    @Override
    public void endVisit(ConditionalExpression choice, BlockScope scope) {
        flow(choice.valueIfTrue, choice.resolvedType);
        flow(choice.valueIfFalse, choice.resolvedType);
    }

    @Override
    public void endVisit(YieldStatement result, BlockScope scope) {
        flow(result.expression, result.switchExpression == null ? null : result.switchExpression.resolvedType);
    }

    @Override
    public void endVisit(ArrayInitializer array, BlockScope scope) {
        if (array.expressions != null && array.binding != null) {
            Stream.of(array.expressions).forEach(element -> flow(element, array.binding.leafComponentType()));
        }
    }

    @Override
    public void endVisit(LambdaExpression lambda, BlockScope scope) {
        if (lambda.body instanceof Expression result && lambda.descriptor != null) {
            flow(result, lambda.descriptor.returnType);
        }
    }

    @Override
    public void endVisit(ReturnStatement result, BlockScope scope) {
        MethodBinding method = scope == null ? null : scope.methodScope().referenceMethodBinding();
        flow(result.expression, method == null ? null : method.returnType);
    }

    @Override
    public void endVisit(ReferenceExpression reference, BlockScope scope) {
        if (reference.isConstructorReference() && isTable(reference.lhs.resolvedType) && reference.descriptor != null) {
            note(reference, reference.descriptor.returnType);
        }
        if (reference.descriptor != null && reference.binding != null) {
            for (TypeBinding kept : reference.binding.original().parameters) {
                if (keeps(reference.binding, kept)) {
                    Stream.of(reference.descriptor.parameters).forEach(given -> flow(given, kept));
                }
            }
            flow(
                    reference.isConstructorReference() ? reference.lhs.resolvedType : reference.binding.returnType,
                    reference.descriptor.returnType);
        }
    }

    @Override
    public void endVisit(MessageSend call, BlockScope scope) {
        pass(call.arguments, call.binding);
        if (call.binding == null || !call.binding.isStatic()) {
            return;
        }
        if (isTable(call.binding.declaringClass)) {
            note(call, call.resolvedType);
        } else if (name(call.binding.declaringClass).equals("java/util/stream/Collectors")
                && COLLECTORS.contains(new String(call.selector) + call.binding.parameters.length)) {
            arguments(call.resolvedType).skip(2).forEach(result -> note(call, result));
        }
    }

    private void note(ASTNode table, TypeBinding type) {
        keys.put(table, arguments(type).findFirst().orElse(type));
    }

    private void pass(Expression[] arguments, MethodBinding method) {
        for (int i = 0;
                method != null && arguments != null && i < arguments.length && method.parameters.length > 0;
                i++) {
            int at = Math.min(i, method.parameters.length - 1);
            TypeBinding declared = method.original().parameters[at].leafComponentType();
            if (keeps(method, declared)) {
                flow(arguments[i], isJdk(method) ? method.parameters[at] : declared);
            }
        }
    }

    /** A method of the JDK that takes any {@code Object}, such as {@code equals} or {@code println}, does not keep it. */
    private static boolean keeps(MethodBinding method, TypeBinding parameter) {
        return !isJdk(method) || parameter.id != TypeIds.T_JavaLangObject || parameter.isTypeVariable();
    }

    private static boolean isJdk(MethodBinding method) {
        return method.declaringClass == null || name(method.declaringClass).startsWith("java/");
    }

    private void flow(Expression value, TypeBinding target) {
        if (value != null) {
            flow(value.resolvedType, target);
            hidesAnAddress |= value instanceof AllocationExpression
                    && value.resolvedType != null
                    && name(value.resolvedType).equals(OBJECT);
        }
    }

    private void flow(TypeBinding value, TypeBinding target) {
        hidesAnAddress = hidesAnAddress || value != null && target != null && isOpen(target) && hashesByAddress(value);
    }

    private boolean hashesByAddress(TypeBinding type) {
        return reaches(type, HashTables::isAddress, new HashSet<>());
    }

    /** All stamps have one hash code, and a table orders many keys that collide by address, unless it can compare them. */
    private boolean tiesByAddress(TypeBinding key) {
        boolean comparable = key instanceof ReferenceBinding type
                && type.isFinal()
                && Stream.of(type.superInterfaces()).anyMatch(face -> name(face).equals("java/lang/Comparable"));
        return !comparable && reaches(key, part -> STAMPS.contains(name(part)), new HashSet<>());
    }

    private boolean isOpen(TypeBinding type) {
        return reaches(
                type.leafComponentType(), part -> part.isRawType() || name(part).equals(OBJECT), new HashSet<>());
    }

    private boolean reaches(TypeBinding type, Predicate<TypeBinding> sought, Set<TypeBinding> seen) {
        if (type instanceof WildcardBinding wildcard && wildcard.bound != null) {
            return reaches(wildcard.bound, sought, seen);
        }
        return sought.test(type) || seen.add(type) && parts(type).anyMatch(part -> reaches(part, sought, seen));
    }

    private static boolean isAddress(TypeBinding type) {
        if (type.isEnum()
                || type.isArrayType()
                || BY_ADDRESS.matcher(name(type)).matches()) {
            return true;
        }
        return type.erasure() instanceof ReferenceBinding plain
                && plain.isClass()
                && !plain.isRecord()
                && !plain.isAbstract()
                && !name(plain).equals(OBJECT)
                && !declaresHashCode(plain);
    }

    private static boolean declaresHashCode(ReferenceBinding type) {
        return type != null
                && !name(type).equals(OBJECT)
                && (type.getMethods("hashCode".toCharArray()).length > 0 || declaresHashCode(type.superclass()));
    }

    /** What a value's hash code may be made of: its type arguments, its fields, and the file's subtypes. */
    private Stream<TypeBinding> parts(TypeBinding type) {
        List<TypeBinding> parts = new ArrayList<>(arguments(type).toList());
        if (type.erasure() instanceof SourceTypeBinding own) {
            Stream.of(own.fields()).filter(field -> !field.isStatic()).forEach(field -> parts.add(field.type));
        }
        if (!name(type).equals(OBJECT)) {
            ownTypes.stream()
                    .filter(own -> own.isCompatibleWith(type.erasure()))
                    .forEach(parts::add);
        }
        return parts.stream();
    }

    private static Stream<TypeBinding> arguments(TypeBinding type) {
        return type instanceof ParameterizedTypeBinding generic && generic.arguments != null
                ? Stream.of(generic.arguments)
                : Stream.empty();
    }

    private static boolean isTable(TypeBinding type) {
        return type != null && TABLES.contains(name(type));
    }

    private static String name(TypeBinding type) {
        char[] name = type.erasure().constantPoolName();
        return name == null ? "" : new String(name);
    }
}
