package org.synclab.compiler.internal;

import java.util.Objects;
import java.util.stream.Stream;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.synclab.protocol.Referee;
import org.synclab.protocol.Solves;

/** Holds every instruction of a class against the allow-list. */
final class CodeInspection {
    private final AllowList allowList;
    private final Refusals refusals;

    CodeInspection(AllowList allowList, Refusals refusals) {
        this.allowList = allowList;
        this.refusals = refusals;
    }

    void inspect(ClassNode type) {
        Stream.concat(Stream.of(type.superName), type.interfaces.stream())
                .forEach(parent -> allowList
                        .refuseSupertype(parent)
                        .ifPresent(reason ->
                                refusals.atDeclaration(type.name, "", reason.refuse(Names.simpleName(parent)))));
        if (appointsReferee(type)) {
            refusals.atDeclaration(type.name, "", Reason.REFEREE.refuse("a referee of its own"));
        }
        for (MethodNode method : type.methods) {
            inspectDeclaration(type, method);
            inspectBody(method);
        }
    }

    private static boolean appointsReferee(ClassNode type) {
        return Type.getInternalName(Referee.class).equals(type.superName)
                || type.visibleAnnotations != null
                        && type.visibleAnnotations.stream()
                                .anyMatch(annotation -> annotation.desc.equals(Type.getDescriptor(Solves.class)));
    }

    private void inspectDeclaration(ClassNode type, MethodNode method) {
        String member = method.name + "()";
        if ((method.access & Opcodes.ACC_NATIVE) != 0) {
            refusals.atDeclaration(type.name, member, Reason.SYSTEM.refuse("a native method"));
        } else if ((method.name + method.desc).equals("finalize()V")) {
            refusals.atDeclaration(type.name, member, Reason.THREADS.refuse("a finalizer"));
        }
    }

    private void inspectBody(MethodNode method) {
        int line = 1;
        for (AbstractInsnNode instruction : method.instructions) {
            switch (Objects.requireNonNull(instruction)) {
                case LineNumberNode number -> line = number.line;
                case FieldInsnNode field -> inspectUse(field.owner, field.name, "", method, line);
                case MethodInsnNode call
                when call.getOpcode() == Opcodes.INVOKESPECIAL
                        && call.owner.equals("java/lang/Object")
                        && call.name.equals("hashCode") ->
                    refusals.inLine(line, "super.hashCode", "hashCode", Reason.IDENTITY);
                case MethodInsnNode call -> inspectUse(call.owner, call.name, call.desc, method, line);
                case InvokeDynamicInsnNode dynamic -> {
                    // The compiler chose the bootstrap method; the student chose what a lambda refers to.
                    for (Object argument : dynamic.bsmArgs) {
                        if (argument instanceof Handle target && target.getTag() > Opcodes.H_PUTSTATIC) {
                            inspectUse(target.getOwner(), target.getName(), target.getDesc(), method, line);
                            if (Taming.waits(target.getOwner(), target.getName())) {
                                refusals.inLine(
                                        line, "a reference to " + target.getName(), target.getName(), Reason.THREADS);
                            }
                        }
                    }
                }
                default -> {
                    // The rest names no member.
                }
            }
        }
    }

    private void inspectUse(String owner, String name, String descriptor, MethodNode user, int line) {
        String type = Names.simpleName(owner);
        boolean creates = name.equals("<init>");
        allowList
                .refuseMember(owner, name, descriptor, user.name)
                .ifPresent(reason -> refusals.inLine(
                        line, creates ? "new " + type : type + "." + name, creates ? type : name, reason));
    }
}
