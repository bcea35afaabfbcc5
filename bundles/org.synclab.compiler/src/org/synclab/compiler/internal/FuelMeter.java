package org.synclab.compiler.internal;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FrameNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.LookupSwitchInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TableSwitchInsnNode;
import org.objectweb.asm.tree.TryCatchBlockNode;
import org.synclab.protocol.spi.Fuel;

/** Makes a method tell {@link Fuel} of each call, return, loop round and caught exception. */
final class FuelMeter {
    private final MethodNode method;
    private final InsnList code;

    private FuelMeter(MethodNode method) {
        this.method = method;
        code = method.instructions;
    }

    /** The class file with every method metered. Changes the node, whose frames must be expanded. */
    static byte[] install(ClassNode type) {
        for (MethodNode method : type.methods) {
            if (method.instructions.size() > 0) {
                FuelMeter meter = new FuelMeter(method);
                meter.burnInLoopsAndHandlers();
                meter.countDepth();
            }
        }
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        type.accept(writer);
        return writer.toByteArray();
    }

    /** An empty tank stays empty, so burning in a catch or finally block throws what the block was about to swallow. */
    private void burnInLoopsAndHandlers() {
        Set<AbstractInsnNode> burners = new HashSet<>();
        for (AbstractInsnNode instruction : code) {
            if (targets(instruction).stream().anyMatch(target -> code.indexOf(target) < code.indexOf(instruction))) {
                burners.add(instruction);
            }
        }
        for (TryCatchBlockNode block : method.tryCatchBlocks) {
            if (method.tryCatchBlocks.stream().noneMatch(other -> catchesItself(other, block.handler))) {
                burners.add(firstInstruction(block.handler));
            }
        }
        burners.forEach(instruction -> code.insertBefore(instruction, fuel("burn")));
    }

    private boolean catchesItself(TryCatchBlockNode block, LabelNode handler) {
        int at = code.indexOf(handler);
        return block.handler == handler && code.indexOf(block.start) <= at && at < code.indexOf(block.end);
    }

    /** Turns the body into {@code enter(); try { … } finally { exit(); }}. */
    private void countDepth() {
        for (AbstractInsnNode instruction : code.toArray()) {
            if (instruction.getOpcode() >= Opcodes.IRETURN && instruction.getOpcode() <= Opcodes.RETURN) {
                code.insertBefore(instruction, fuel("exit"));
            }
        }
        LabelNode body = new LabelNode();
        InsnList entry = new InsnList();
        entry.add(fuel("enter"));
        entry.add(body);
        if (method.name.equals("<init>")) {
            code.insert(superCall(), entry); // the verifier allows no handler around that call
        } else {
            code.insert(entry);
            startAtFirstLine();
        }
        LabelNode thrown = new LabelNode();
        code.add(thrown);
        code.add(new FrameNode(Opcodes.F_NEW, 0, new Object[0], 1, new Object[] {"java/lang/Throwable"}));
        code.add(fuel("exit"));
        code.add(new InsnNode(Opcodes.ATHROW));
        method.tryCatchBlocks.add(new TryCatchBlockNode(body, thrown, thrown, null));
    }

    /** Gives the added code a line, for stack traces. */
    private void startAtFirstLine() {
        for (AbstractInsnNode instruction : code) {
            if (instruction instanceof LineNumberNode first) {
                LabelNode start = new LabelNode();
                code.insert(new LineNumberNode(first.line, start));
                code.insert(start);
                return;
            }
        }
    }

    /** The constructor call that no {@code new} before it is waiting for. */
    private AbstractInsnNode superCall() {
        int unconstructed = 0;
        for (AbstractInsnNode instruction : code) {
            if (instruction.getOpcode() == Opcodes.NEW) {
                unconstructed++;
            } else if (instruction instanceof MethodInsnNode call
                    && call.name.equals("<init>")
                    && --unconstructed < 0) {
                return call;
            }
        }
        throw new IllegalStateException("a constructor calls no other");
    }

    private static List<LabelNode> targets(AbstractInsnNode instruction) {
        return switch (instruction) {
            case JumpInsnNode jump -> List.of(jump.label);
            case TableSwitchInsnNode table -> with(table.labels, table.dflt);
            case LookupSwitchInsnNode lookup -> with(lookup.labels, lookup.dflt);
            default -> List.of();
        };
    }

    private static List<LabelNode> with(List<LabelNode> labels, LabelNode another) {
        List<LabelNode> all = new ArrayList<>(labels);
        all.add(another);
        return all;
    }

    private static AbstractInsnNode firstInstruction(LabelNode label) {
        AbstractInsnNode node = label;
        while (node.getOpcode() < 0) {
            node = node.getNext();
        }
        return node;
    }

    private static MethodInsnNode fuel(String name) {
        return new MethodInsnNode(Opcodes.INVOKESTATIC, Type.getInternalName(Fuel.class), name, "()V");
    }
}
