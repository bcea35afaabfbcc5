package org.synclab.compiler.internal;

import java.util.Map;
import java.util.regex.Pattern;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Sends a class's calls of the JDK past {@link TameJdk}, where they could bring an address or the locale into a result,
 * or work on and on without burning fuel.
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

    private Taming() {}

    /**
     * Changes the node.
     *
     * @param inheritsAddress whether the class would have the {@code toString} of {@link Object}, unless it has its own
     */
    static void apply(ClassNode type, boolean inheritsAddress) {
        type.methods.forEach(method -> tame(method.instructions));
        if (inheritsAddress
                && type.methods.stream()
                        .noneMatch(method -> (method.name + method.desc).equals("toString()" + STRING))) {
            MethodNode toString = new MethodNode(Opcodes.ACC_PUBLIC, "toString", "()" + STRING, null, null);
            toString.instructions.add(new LdcInsnNode(type.name.replace('/', '.') + "@…"));
            toString.instructions.add(new InsnNode(Opcodes.ARETURN));
            type.methods.add(toString);
        }
    }

    private static void tame(InsnList code) {
        for (AbstractInsnNode instruction : code.toArray()) {
            if (instruction instanceof InvokeDynamicInsnNode joining && joining.desc.endsWith(")" + STRING)) {
                code.insert(joining, made(joining.desc));
            } else if (instruction instanceof MethodInsnNode call && call.owner.startsWith("java/")) {
                if (call.desc.endsWith(")" + STRING)
                        || RANGE.matcher(call.owner + "." + call.name).matches()) {
                    code.insert(call, made(call.desc));
                }
                if (call.owner.equals("java/lang/String")
                        && STAND_INS.get(call.name + call.desc) instanceof String other) {
                    code.set(call, tameJdk(other));
                }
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
