package org.synclab.compiler.internal;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.internal.compiler.ASTVisitor;
import org.eclipse.jdt.internal.compiler.ast.ASTNode;
import org.eclipse.jdt.internal.compiler.ast.AbstractMethodDeclaration;
import org.eclipse.jdt.internal.compiler.ast.CompilationUnitDeclaration;
import org.eclipse.jdt.internal.compiler.ast.FieldDeclaration;
import org.eclipse.jdt.internal.compiler.ast.TypeDeclaration;
import org.eclipse.jdt.internal.compiler.lookup.BlockScope;
import org.eclipse.jdt.internal.compiler.lookup.ClassScope;
import org.eclipse.jdt.internal.compiler.lookup.CompilationUnitScope;
import org.eclipse.jdt.internal.compiler.lookup.SourceTypeBinding;
import org.synclab.compiler.JavaProblem;

/** Where classes, fields and methods are declared; a class file has lines for instructions only. */
final class Declarations {
    private record Span(int start, int end) {}

    private final Map<String, Span> spans = new HashMap<>();
    private final List<SourceTypeBinding> types = new ArrayList<>();

    /** An error at a member of a class with that internal name, or at the class if there is no such member. */
    JavaProblem error(Places places, String type, String member, String message) {
        Span span = spans.getOrDefault(type + "." + member, spans.getOrDefault(type, new Span(0, 0)));
        return places.between(span.start(), span.end(), true, message);
    }

    /** Returns all the types that the unit declares. */
    List<SourceTypeBinding> record(CompilationUnitDeclaration unit) {
        unit.traverse(new TypeVisitor(), unit.scope);
        return types;
    }

    private boolean record(TypeDeclaration type) {
        if (type.binding == null || type.binding.constantPoolName() == null) {
            return true; // declared in dead code
        }
        String name = new String(type.binding.constantPoolName());
        types.add(type.binding);
        record(name, type);
        if (type.fields != null) {
            for (FieldDeclaration field : type.fields) {
                if (field.name != null) {
                    record(name + "." + new String(field.name), field);
                }
            }
        }
        if (type.methods != null) {
            for (AbstractMethodDeclaration method : type.methods) {
                record(name + "." + new String(method.selector) + "()", method);
            }
        }
        return true;
    }

    private void record(String key, ASTNode node) {
        int end = node instanceof AbstractMethodDeclaration method
                ? node.sourceStart + method.selector.length
                : node.sourceEnd + 1;
        spans.putIfAbsent(key, new Span(node.sourceStart, end));
    }

    @NonNullByDefault({})
    private final class TypeVisitor extends ASTVisitor {
        @Override
        public boolean visit(TypeDeclaration type, CompilationUnitScope scope) {
            return record(type);
        }

        @Override
        public boolean visit(TypeDeclaration type, ClassScope scope) {
            return record(type);
        }

        @Override
        public boolean visit(TypeDeclaration type, BlockScope scope) {
            return record(type);
        }
    }
}
