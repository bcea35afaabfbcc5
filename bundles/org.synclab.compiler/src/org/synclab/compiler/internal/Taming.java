package org.synclab.compiler.internal;

import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.synclab.protocol.spi.Console;

/**
 * Sends a class's calls of the JDK past {@link TameJdk}, where they could bring an address or the locale into a result,
 * work on and on without burning fuel, write past the run's output, or wait for a thread that does not exist.
 */
final class Taming {
    private static final String STRING = "Ljava/lang/String;";
    private static final String FORMAT = "format(" + STRING + "[Ljava/lang/Object;)" + STRING;
    /** Methods of {@link String}, and the methods that take their place. */
    private static final Map<String, String> STAND_INS = Map.ofEntries(
            Map.entry(FORMAT, FORMAT),
            Map.entry("formatted([Ljava/lang/Object;)" + STRING, FORMAT),
            Map.entry("toLowerCase()" + STRING, "toLowerCase(" + STRING + ")" + STRING),
            Map.entry("toUpperCase()" + STRING, "toUpperCase(" + STRING + ")" + STRING));

    private static final Pattern RANGE = Pattern.compile("java/util/stream/(Int|Long)Stream\\.range(Closed)?");

    /** What a blocking queue does instead of waiting: nobody else could end the wait, so it throws. */
    private static final Map<String, String> WITHOUT_WAITING = Map.of(
            "take",
            "remove",
            "takeFirst",
            "removeFirst",
            "takeLast",
            "removeLast",
            "put",
            "add",
            "putFirst",
            "addFirst",
            "putLast",
            "addLast");

    private static final String OUT = "out()Ljava/io/PrintStream;";
    private static final String PRINT_STACK_TRACE = "printStackTrace(Ljava/lang/Throwable;)V";

    private Taming() {}

    /** Whether the method would block. */
    static boolean waits(String owner, String method) {
        return owner.startsWith("java/util/concurrent/")
                && owner.contains("Blocking")
                && WITHOUT_WAITING.containsKey(method);
    }

    /**
     * Changes the node.
     *
     * @param inheritsAddress whether the class would have the {@code toString} of {@link Object}, unless it has its own
     * @param printsLikeJdk whether the class of that name leaves {@code printStackTrace} to the JDK
     */
    static void apply(ClassNode type, boolean inheritsAddress, Predicate<String> printsLikeJdk) {
        for (MethodNode method : type.methods) {
            tame(method.instructions, printsLikeJdk);
            unlock(method);
            if (method.name.equals("<clinit>")) {
                mute(method.instructions);
            }
        }
        if (inheritsAddress
                && type.methods.stream()
                        .noneMatch(method -> (method.name + method.desc).equals("toString()" + STRING))) {
            MethodNode toString = new MethodNode(Opcodes.ACC_PUBLIC, "toString", "()" + STRING, null, null);
            toString.instructions.add(new LdcInsnNode(type.name.replace('/', '.') + "@…"));
            toString.instructions.add(new InsnNode(Opcodes.ARETURN));
            type.methods.add(toString);
        }
    }

    private static void tame(InsnList code, Predicate<String> printsLikeJdk) {
        for (AbstractInsnNode instruction : code.toArray()) {
            if (instruction instanceof InvokeDynamicInsnNode joining && joining.desc.endsWith(")" + STRING)) {
                code.insert(joining, made(joining.desc));
            } else if (instruction instanceof InvokeDynamicInsnNode lambda) {
                tameReference(lambda);
            } else if (instruction instanceof FieldInsnNode field && field.owner.equals("java/lang/System")) {
                code.set(field, tameJdk(OUT));
            } else if (instruction instanceof MethodInsnNode call
                    && (call.name + call.desc).equals("printStackTrace()V")
                    && printsLikeJdk.test(call.owner)) {
                code.set(call, tameJdk(PRINT_STACK_TRACE));
            } else if (instruction instanceof MethodInsnNode call && waits(call.owner, call.name)) {
                call.name = Objects.requireNonNull(WITHOUT_WAITING.get(call.name));
                if (call.name.equals("add")) {
                    call.desc = "(Ljava/lang/Object;)Z";
                    code.insert(call, new InsnNode(Opcodes.POP));
                }
            } else if (instruction instanceof MethodInsnNode call && call.owner.startsWith("java/")) {
                if (call.desc.endsWith(")" + STRING)
                        || RANGE.matcher(call.owner + "." + call.name).matches()) {
                    code.insert(call, made(call.desc));
                }
                if (call.name.equals("lineSeparator")) {
                    code.set(call, new LdcInsnNode("\n"));
                } else if (call.owner.equals("java/lang/String")
                        && STAND_INS.get(call.name + call.desc) instanceof String other) {
                    code.set(call, tameJdk(other));
                }
            }
        }
    }

    /** Tames a method reference such as {@code String::toUpperCase}. */
    private static void tameReference(InvokeDynamicInsnNode lambda) {
        for (int i = 0; i < lambda.bsmArgs.length; i++) {
            if (lambda.bsmArgs[i] instanceof Handle target && target.getOwner().startsWith("java/")) {
                String method = target.getName() + target.getDesc();
                String other = target.getOwner().equals("java/lang/String")
                        ? STAND_INS.get(method)
                        : method.equals("printStackTrace()V") && lambda.desc.startsWith("()")
                                ? PRINT_STACK_TRACE
                                : null;
                if (other != null) {
                    MethodInsnNode call = tameJdk(other);
                    lambda.bsmArgs[i] = new Handle(Opcodes.H_INVOKESTATIC, call.owner, call.name, call.desc, false);
                }
            }
        }
    }

    /** A site's handlers never overlap, and a lock that sites share, such as a literal, would stall a live run. */
    private static void unlock(MethodNode method) {
        method.access &= ~Opcodes.ACC_SYNCHRONIZED;
        for (AbstractInsnNode instruction : method.instructions.toArray()) {
            if (instruction.getOpcode() == Opcodes.MONITORENTER) {
                method.instructions.set(instruction, tameJdk("lock(Ljava/lang/Object;)V"));
            } else if (instruction.getOpcode() == Opcodes.MONITOREXIT) {
                method.instructions.set(instruction, new InsnNode(Opcodes.POP));
            }
        }
    }

    private static void mute(InsnList initializer) {
        String console = Type.getInternalName(Console.class);
        initializer.insert(new MethodInsnNode(Opcodes.INVOKESTATIC, console, "mute", "()V"));
        for (AbstractInsnNode instruction : initializer.toArray()) {
            if (instruction.getOpcode() == Opcodes.RETURN) {
                initializer.insertBefore(
                        instruction, new MethodInsnNode(Opcodes.INVOKESTATIC, console, "unmute", "()V"));
            }
        }
    }

    private static MethodInsnNode made(String descriptor) {
        Type result = Type.getReturnType(descriptor);
        return tameJdk("made" + Type.getMethodDescriptor(result, result));
    }

    private static MethodInsnNode tameJdk(String method) {
        int parameters = method.indexOf('(');
        return new MethodInsnNode(
                Opcodes.INVOKESTATIC,
                Type.getInternalName(TameJdk.class),
                method.substring(0, parameters),
                method.substring(parameters));
    }
}
