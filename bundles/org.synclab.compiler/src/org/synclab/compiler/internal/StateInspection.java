package org.synclab.compiler.internal;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Refuses fields that would make a site depend on more than its inputs: mutable statics, and orders that follow other fields. */
final class StateInspection {
    private static final Set<String> CONSTANT_COLLECTIONS =
            Set.of("java/util/List.of", "java/util/List.copyOf", "java/util/Set.of", "java/util/Map.of");
    private static final Set<String> SORTED =
            Set.of("java/util/TreeSet.<init>", "java/util/TreeMap.<init>", "java/util/PriorityQueue.<init>");

    private final VersionLoader loader;
    private final Refusals refusals;

    StateInspection(VersionLoader loader, Refusals refusals) {
        this.loader = loader;
        this.refusals = refusals;
    }

    void inspect(ClassNode type) {
        Map<String, List<List<AbstractInsnNode>>> byField = assignments(type);
        for (Field field : loader.own(type.name.replace('/', '.')).getDeclaredFields()) {
            if (field.isSynthetic()) {
                continue;
            }
            List<List<AbstractInsnNode>> assignments = byField.getOrDefault(field.getName(), List.of());
            if (Modifier.isStatic(field.getModifiers()) && !isConstant(field, assignments)) {
                String what =
                        field.isEnumConstant() ? "an enum with a field that can change" : "static " + field.getName();
                refusals.atDeclaration(
                        type.name, field.isEnumConstant() ? "" : field.getName(), Reason.STATICS.refuse(what));
            } else if (assignments.stream().anyMatch(StateInspection::sortsByOuterState)) {
                refusals.atDeclaration(
                        type.name, field.getName(), Reason.COMPARATOR.refuse("a comparator that reads the site"));
            }
        }
    }

    private boolean isConstant(Field field, List<List<AbstractInsnNode>> assignments) {
        return Modifier.isFinal(field.getModifiers())
                && (Values.isImmutable(field.getGenericType())
                        || assignments.stream().allMatch(code -> buildsConstant(field, code)));
    }

    /** The field's type says too little, as with {@code List}, so the expression assigned to it decides. */
    private boolean buildsConstant(Field field, List<AbstractInsnNode> code) {
        if (code.isEmpty()) {
            return false;
        }
        if (field.getType() == Comparator.class || field.getType().isAnnotationPresent(FunctionalInterface.class)) {
            return code.stream().allMatch(StateInspection::capturesNothing);
        }
        if (code.getLast() instanceof MethodInsnNode call && call.name.equals("<init>")) {
            return Values.isImmutable(loader.own(call.owner.replace('/', '.')));
        }
        return CONSTANT_COLLECTIONS.contains(lastCall(code))
                && field.getGenericType() instanceof ParameterizedType collection
                && Arrays.stream(collection.getActualTypeArguments()).allMatch(Values::isImmutable);
    }

    private static boolean capturesNothing(AbstractInsnNode instruction) {
        return switch (instruction) {
            case InvokeDynamicInsnNode lambda -> lambda.desc.startsWith("()");
            case MethodInsnNode call -> call.owner.equals("java/util/Comparator");
            default -> instruction.getOpcode() == Opcodes.GETSTATIC;
        };
    }

    /** Looks back from the constructor's call to its {@code new}, for a lambda that captures something. */
    private static boolean sortsByOuterState(List<AbstractInsnNode> code) {
        return SORTED.contains(lastCall(code))
                && ((MethodInsnNode) code.getLast()).desc.contains("Comparator")
                && code.reversed().stream()
                        .takeWhile(instruction -> instruction.getOpcode() != Opcodes.NEW)
                        .anyMatch(instruction ->
                                instruction instanceof InvokeDynamicInsnNode lambda && !lambda.desc.startsWith("()"));
    }

    private static String lastCall(List<AbstractInsnNode> code) {
        return !code.isEmpty() && code.getLast() instanceof MethodInsnNode call ? call.owner + "." + call.name : "";
    }

    /**
     * For each assignment to a field, by its name: the instructions since the previous assignment to any field,
     * without casts. One that two branches lead to is empty, as its value could come from either.
     */
    private static Map<String, List<List<AbstractInsnNode>>> assignments(ClassNode type) {
        Map<String, List<List<AbstractInsnNode>>> found = new HashMap<>();
        for (MethodNode method : type.methods) {
            List<AbstractInsnNode> code = new ArrayList<>();
            for (AbstractInsnNode instruction : method.instructions) {
                int opcode = instruction.getOpcode();
                if (instruction instanceof FieldInsnNode store
                        && (opcode == Opcodes.PUTSTATIC || opcode == Opcodes.PUTFIELD)) {
                    if (store.owner.equals(type.name)) {
                        found.computeIfAbsent(store.name, name -> new ArrayList<>())
                                .add(List.copyOf(code));
                    }
                    code.clear();
                } else if (instruction.getType() == AbstractInsnNode.FRAME) {
                    code.clear();
                } else if (opcode >= 0 && opcode != Opcodes.CHECKCAST) {
                    code.add(instruction);
                }
            }
        }
        return found;
    }
}
