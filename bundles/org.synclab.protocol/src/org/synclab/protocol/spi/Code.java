package org.synclab.protocol.spi;

import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.AnalyzerAdapter;

/**
 * What an algorithm's class files say that it can find out about its objects. What it cannot need not be state, which
 * would only multiply the states. Reading them runs none of its code.
 */
public final class Code {
    private static final int CLASS_CONSTANT = 7;
    /** Past so many classes, as with a large library, the rest is assumed to see everything. */
    private static final int MAX_CLASSES = 1000;

    private static final Set<String> SEE_IDENTITY = Set.of(
            "java/util/IdentityHashMap",
            "java/util/concurrent/atomic/AtomicReference",
            "java/util/concurrent/atomic/AtomicReferenceArray",
            "java/util/concurrent/atomic/AtomicStampedReference",
            "java/util/concurrent/atomic/AtomicMarkableReference");

    private final Map<String, Class<?>> classes = new LinkedHashMap<>();
    private final List<Class<?>> read = new ArrayList<>();
    private final List<Comparison> comparisons = new ArrayList<>();
    private final Set<String> assignedStatics = new HashSet<>();
    /** Collections try {@code ==} before {@code equals}, which shows if a record's own {@code equals} is not reflexive. */
    private final Set<Class<?>> equalsByHand = new HashSet<>();

    private final Map<TextTrail.Call, TextTrail.Fate> textFates = new ConcurrentHashMap<>();

    private boolean ordersByHand;
    private boolean putsAll;
    private boolean unread;

    /** The declared types on the two sides of an {@code ==}. */
    private record Comparison(Class<?> left, Class<?> right) {}

    /** Reads those classes, and all that they mention outside the JDK. */
    Code(Collection<Class<?>> roots) {
        roots.forEach(this::add);
        for (int i = 0; i < read.size(); i++) {
            read(read.get(i));
        }
        equalsByHand.forEach(type -> comparisons.add(new Comparison(type, type)));
    }

    /**
     * The class with that {@link Class#getTypeName}. No class of an application is loaded because a peer named it.
     *
     * @throws IllegalArgumentException if the code does not mention it, and it is no plain part of the JDK
     */
    public Class<?> named(String name) {
        if (name.endsWith("[]")) {
            return named(name.substring(0, name.length() - 2)).arrayType();
        }
        return Stream.<Class<?>>of(
                        int.class,
                        long.class,
                        boolean.class,
                        double.class,
                        float.class,
                        short.class,
                        byte.class,
                        char.class)
                .filter(type -> type.getName().equals(name))
                .findFirst()
                .or(() -> Optional.ofNullable(classes.get(name)))
                .or(() -> load(name, null)
                        .filter(type -> type.isInterface() || Layout.of(type).sort != Layout.Sort.UNFIT))
                .orElseThrow(() -> new IllegalArgumentException("the algorithm's classes do not mention " + name));
    }

    /** Whether that static field may be assigned after its class is initialised. */
    public boolean assigns(Field field) {
        return !Modifier.isFinal(field.getModifiers())
                && (unread || assignedStatics.contains(field.getDeclaringClass().getName() + "." + field.getName()));
    }

    /** Whether the text that the innermost of those frames is about to return can only be printed. */
    boolean onlyPrints(List<StackWalker.StackFrame> frames) {
        String callee = frames.getFirst().getMethodName();
        for (StackWalker.StackFrame frame : frames.subList(1, frames.size())) {
            if (TextTrail.isLibrary(frame.getDeclaringClass())) {
                callee = "";
                continue;
            }
            TextTrail.Fate fate = textFates.computeIfAbsent(
                    new TextTrail.Call(
                            frame.getDeclaringClass(),
                            frame.getMethodName(),
                            frame.getDescriptor(),
                            frame.getByteCodeIndex(),
                            callee),
                    call -> TextTrail.follow(call, this));
            if (fate != TextTrail.Fate.RETURNED) {
                return fate == TextTrail.Fate.PRINTED;
            }
            callee = frame.getMethodName();
        }
        return false;
    }

    boolean isAllRead() {
        return !unread;
    }

    /** The algorithm's own classes. */
    List<Class<?>> classes() {
        return read;
    }

    /** Whether two objects of that class can meet in an {@code ==}. */
    boolean compares(Class<?> type) {
        for (Comparison comparison : comparisons) {
            if (comparison.left.isAssignableFrom(type) && comparison.right.isAssignableFrom(type)) {
                return true;
            }
        }
        return unread;
    }

    /** Whether it has a {@code compareTo} or a comparator of its own, which may contradict itself. */
    boolean ordersByHand() {
        return ordersByHand || unread;
    }

    boolean putsAll() {
        return putsAll || unread;
    }

    private void add(Class<?> type) {
        if (type.isArray()) {
            add(type.getComponentType());
        } else if (!Layout.isJdk(type) && classes.putIfAbsent(type.getName(), type) == null) {
            // SyncLab's machinery looks at no identity of an algorithm's objects.
            boolean machinery = type.getName().startsWith("org.synclab.protocol.")
                    || type.getName().startsWith("org.synclab.compiler.internal.");
            if (!machinery && read.size() < MAX_CLASSES) {
                read.add(type);
            } else {
                unread |= !machinery;
            }
        }
    }

    private void read(Class<?> type) {
        try (InputStream bytes = classFile(type)) {
            if (bytes == null) {
                unread = true;
                return;
            }
            ClassReader reader = new ClassReader(bytes);
            char[] buffer = new char[reader.getMaxStringLength()];
            for (int item = 1; item < reader.getItemCount(); item++) {
                int offset = reader.getItem(item);
                if (offset > 0 && reader.readByte(offset - 1) == CLASS_CONSTANT) {
                    String name = reader.readUTF8(offset, buffer);
                    if (!name.startsWith("java/")) {
                        load(name, type.getClassLoader()).ifPresent(this::add);
                    }
                }
            }
            reader.accept(new Reader(type), ClassReader.EXPAND_FRAMES | ClassReader.SKIP_DEBUG);
        } catch (IOException | IllegalArgumentException tooNew) {
            unread = true;
        }
    }

    static @Nullable InputStream classFile(Class<?> type) {
        return type.getResourceAsStream("/" + type.getName().replace('.', '/') + ".class");
    }

    static Optional<Class<?>> load(String name, @Nullable ClassLoader loader) {
        try {
            return Optional.of(Class.forName(name.replace('/', '.'), false, loader));
        } catch (ClassNotFoundException | LinkageError absent) {
            return Optional.empty();
        }
    }

    @NonNullByDefault({})
    private final class Reader extends ClassVisitor {
        private final Class<?> type;

        Reader(Class<?> type) {
            super(Opcodes.ASM9);
            this.type = type;
        }

        @Override
        public MethodVisitor visitMethod(
                int access, String method, String descriptor, String signature, String[] thrown) {
            noteOrder(method);
            if (method.equals("equals") && type.isRecord()) {
                equalsByHand.add(type);
            }
            return new AnalyzerAdapter(
                    Opcodes.ASM9, type.getName().replace('.', '/'), access, method, descriptor, null) {
                @Override
                public void visitJumpInsn(int opcode, Label target) {
                    if ((opcode == Opcodes.IF_ACMPEQ || opcode == Opcodes.IF_ACMPNE) && stack != null) {
                        compare(stack.get(stack.size() - 2), stack.getLast());
                    }
                    super.visitJumpInsn(opcode, target);
                }

                @Override
                public void visitFieldInsn(int opcode, String owner, String name, String fieldType) {
                    if (opcode == Opcodes.PUTSTATIC) {
                        noteAssignment(owner, name, method.equals("<clinit>"));
                    }
                    super.visitFieldInsn(opcode, owner, name, fieldType);
                }

                @Override
                public void visitMethodInsn(int opcode, String owner, String name, String called, boolean isInterface) {
                    noteCall(owner, name);
                    super.visitMethodInsn(opcode, owner, name, called, isInterface);
                }

                @Override
                public void visitInvokeDynamicInsn(String name, String made, Handle bootstrap, Object... arguments) {
                    noteOrder(name);
                    if (method.equals("equals") && bootstrap.getOwner().equals("java/lang/runtime/ObjectMethods")) {
                        equalsByHand.remove(type);
                    }
                    for (Object argument : arguments) {
                        if (argument instanceof Handle target) {
                            noteCall(target.getOwner(), target.getName());
                        }
                    }
                    super.visitInvokeDynamicInsn(name, made, bootstrap, arguments);
                }
            };
        }

        private void noteOrder(String method) {
            ordersByHand |= (method.equals("compareTo") || method.equals("compare"))
                    && !type.getName().startsWith("org.synclab.mutex.");
        }

        private void noteCall(String owner, String method) {
            putsAll |= method.equals("putAll");
            if (method.equals("identityHashCode") || SEE_IDENTITY.contains(owner)) {
                comparisons.add(new Comparison(Object.class, Object.class));
            }
        }

        /** The instruction may name a subclass of the field's class. */
        private void noteAssignment(String owner, String field, boolean initialising) {
            for (Class<?> level = load(owner, type.getClassLoader()).orElse(null);
                    level != null;
                    level = level.getSuperclass()) {
                if (!initialising || level != type) {
                    assignedStatics.add(level.getName() + "." + field);
                }
            }
        }

        private void compare(Object left, Object right) {
            if (left instanceof String one && right instanceof String other) {
                Comparison comparison = new Comparison(
                        load(one, type.getClassLoader()).orElse(Object.class),
                        load(other, type.getClassLoader()).orElse(Object.class));
                // An enum is never copied.
                if (!comparison.left.isEnum() && !comparison.right.isEnum() && !comparisons.contains(comparison)) {
                    comparisons.add(comparison);
                }
            }
        }
    }
}
