package org.synclab.compiler.internal;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.internal.compiler.ASTVisitor;
import org.eclipse.jdt.internal.compiler.ast.ASTNode;
import org.eclipse.jdt.internal.compiler.ast.AllocationExpression;
import org.eclipse.jdt.internal.compiler.ast.CompilationUnitDeclaration;
import org.eclipse.jdt.internal.compiler.ast.MessageSend;
import org.eclipse.jdt.internal.compiler.ast.ReferenceExpression;
import org.eclipse.jdt.internal.compiler.lookup.BlockScope;
import org.eclipse.jdt.internal.compiler.lookup.ParameterizedTypeBinding;
import org.eclipse.jdt.internal.compiler.lookup.SourceTypeBinding;
import org.eclipse.jdt.internal.compiler.lookup.TypeBinding;

/**
 * Refuses the hash tables whose order would depend on where their keys are in memory. It reads the syntax tree, since a
 * class file no longer has the types of the keys.
 */
@NonNullByDefault({})
final class HashTables extends ASTVisitor {
    private static final Set<String> TABLES = Set.of("java/util/HashMap", "java/util/HashSet");
    /** The collectors that make a hash table, each with its number of arguments. */
    private static final Set<String> COLLECTORS = Set.of("toSet0", "toMap2", "toMap3", "groupingBy1", "groupingBy2");

    private final Map<ASTNode, TypeBinding> keys = new LinkedHashMap<>();
    private final List<SourceTypeBinding> ownTypes;

    private HashTables(List<SourceTypeBinding> ownTypes) {
        this.ownTypes = ownTypes;
    }

    static void inspect(CompilationUnitDeclaration unit, List<SourceTypeBinding> ownTypes, Refusals refusals) {
        HashTables tables = new HashTables(ownTypes);
        unit.traverse(tables, unit.scope);
        tables.keys.forEach((table, key) -> {
            if (tables.hashesByAddress(key, new HashSet<>())) {
                refusals.between(
                        table.sourceStart,
                        table.sourceEnd + 1,
                        Reason.ORDER.refuse("a hash table with enums, arrays or plain objects in its keys"));
            }
        });
    }

    @Override
    public void endVisit(AllocationExpression creation, BlockScope scope) {
        if (isTable(creation.resolvedType)) {
            note(creation, creation.resolvedType);
        }
    }

    @Override
    public void endVisit(ReferenceExpression reference, BlockScope scope) {
        if (reference.isConstructorReference() && isTable(reference.lhs.resolvedType) && reference.descriptor != null) {
            note(reference, reference.descriptor.returnType);
        }
    }

    @Override
    public void endVisit(MessageSend call, BlockScope scope) {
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
        arguments(type).findFirst().ifPresent(key -> keys.put(table, key));
    }

    private boolean hashesByAddress(TypeBinding type, Set<TypeBinding> seen) {
        if (type.isEnum() || type.isArrayType()) {
            return true;
        }
        if (type.erasure() instanceof SourceTypeBinding own
                && own.isClass()
                && !own.isRecord()
                && !own.isAbstract()
                && !declaresHashCode(own)) {
            return true;
        }
        return seen.add(type) && parts(type).anyMatch(part -> hashesByAddress(part, seen));
    }

    private static boolean declaresHashCode(SourceTypeBinding type) {
        return type.getMethods("hashCode".toCharArray()).length > 0
                || type.superclass().erasure() instanceof SourceTypeBinding parent && declaresHashCode(parent);
    }

    /** What a value's hash code may be made of: its type arguments, its fields, and the file's subtypes. */
    private Stream<TypeBinding> parts(TypeBinding type) {
        List<TypeBinding> parts = new ArrayList<>(arguments(type).toList());
        if (type.erasure() instanceof SourceTypeBinding own) {
            Stream.of(own.fields()).filter(field -> !field.isStatic()).forEach(field -> parts.add(field.type));
        }
        if (!name(type).equals("java/lang/Object")) {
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
