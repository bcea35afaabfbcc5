package org.synclab.compiler.internal;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.jdt.internal.compiler.ASTVisitor;
import org.eclipse.jdt.internal.compiler.ast.AbstractMethodDeclaration;
import org.eclipse.jdt.internal.compiler.ast.InstanceOfExpression;
import org.eclipse.jdt.internal.compiler.ast.RecordPattern;
import org.eclipse.jdt.internal.compiler.ast.TypeDeclaration;
import org.eclipse.jdt.internal.compiler.ast.TypePattern;
import org.eclipse.jdt.internal.compiler.ast.TypeReference;
import org.eclipse.jdt.internal.compiler.lookup.BlockScope;
import org.eclipse.jdt.internal.compiler.lookup.ReferenceBinding;
import org.eclipse.jdt.internal.compiler.lookup.SourceTypeBinding;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.synclab.protocol.Site;
import org.synclab.protocol.spi.Fuel;
import org.synclab.protocol.spi.HandlerLines;

/** Finds the lines of a file's handlers, and makes its code tell {@link Fuel} where it is, so that events have lines. */
final class Handlers implements HandlerLines.Source {
    private static final String SITE = Type.getInternalName(Site.class);
    private static final int SEVERAL = 0;

    private final Places places;
    /** By a class's internal name, a dot and the name of a method that it overrides. */
    private final Map<String, Integer> lines = new HashMap<>();
    /** By the internal name of a class that has an {@code onMessage}. */
    private final Map<String, Map<String, Integer>> branches = new HashMap<>();

    Handlers(Places places) {
        this.places = places;
    }

    /** Reads the types of a file without errors. */
    void record(List<SourceTypeBinding> types) {
        for (SourceTypeBinding type : types) {
            TypeDeclaration declaration = type.scope.referenceContext;
            if (isSite(type) && declaration.methods != null) {
                Stream.of(declaration.methods)
                        .filter(method -> method.binding != null
                                && (method.binding.isOverriding() || method.binding.isImplementing()))
                        .forEach(method -> record(new String(type.constantPoolName()), declaration, method));
            }
        }
    }

    private void record(String type, TypeDeclaration owner, AbstractMethodDeclaration method) {
        String name = new String(method.selector);
        lines.put(type + "." + name, places.lineAt(method.sourceStart));
        if (name.equals("onMessage")) {
            Tests tests = new Tests();
            method.traverse(tests, owner.scope);
            tests.byType.values().removeIf(line -> line == SEVERAL);
            branches.put(type, Map.copyOf(tests.byType));
        }
    }

    private static boolean isSite(@Nullable ReferenceBinding type) {
        return type != null && (new String(type.constantPoolName()).equals(SITE) || isSite(type.superclass()));
    }

    /** Changes the node. Of the JDK's methods, only those that print have an effect. */
    void install(ClassNode type) {
        for (MethodNode method : type.methods) {
            int line = 0;
            for (AbstractInsnNode instruction : method.instructions.toArray()) {
                if (instruction instanceof LineNumberNode number) {
                    line = number.line;
                } else if (instruction instanceof MethodInsnNode call
                        && !call.name.equals("<init>")
                        && (!call.owner.startsWith("java/") || call.owner.equals("java/io/PrintStream"))) {
                    method.instructions.insertBefore(call, tell("at", line));
                }
            }
            if (method.instructions.size() > 0
                    && lines.get(type.name + "." + method.name) instanceof Integer declared) {
                method.instructions.insert(tell("handles", declared));
            }
        }
    }

    private static InsnList tell(String what, int line) {
        InsnList code = new InsnList();
        code.add(new LdcInsnNode(line));
        code.add(new MethodInsnNode(Opcodes.INVOKESTATIC, Type.getInternalName(Fuel.class), what, "(I)V"));
        return code;
    }

    @Override
    public HandlerLines handlersOf(Class<?> site) {
        String receiver = declarer(site, "onMessage");
        return new HandlerLines(
                lines.getOrDefault(receiver + ".onMessage", 0),
                branches.getOrDefault(receiver, Map.of()),
                lines.getOrDefault(declarer(site, "onTimer") + ".onTimer", 0));
    }

    private String declarer(Class<?> site, String method) {
        return Stream.<Class<?>>iterate(site, Objects::nonNull, Class::getSuperclass)
                .map(Type::getInternalName)
                .filter(type -> lines.containsKey(type + "." + method))
                .findFirst()
                .orElse("");
    }

    /** The lines in which a method tests for each type. */
    @NonNullByDefault({})
    private final class Tests extends ASTVisitor {
        final Map<String, Integer> byType = new HashMap<>();

        @Override
        public boolean visit(InstanceOfExpression test, BlockScope scope) {
            return found(test.type);
        }

        @Override
        public boolean visit(TypePattern pattern, BlockScope scope) {
            return found(pattern.getType());
        }

        @Override
        public boolean visit(RecordPattern pattern, BlockScope scope) {
            return found(pattern.type);
        }

        private boolean found(TypeReference type) {
            if (type != null) {
                byType.merge(
                        new String(type.getLastToken()),
                        places.lineAt(type.sourceStart),
                        (one, other) -> one.equals(other) ? one : SEVERAL);
            }
            return true;
        }
    }
}
