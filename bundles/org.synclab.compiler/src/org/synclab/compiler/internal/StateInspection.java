package org.synclab.compiler.internal;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Refuses the static fields that can change, which would make a site depend on more than its inputs. */
final class StateInspection {
    private static final Set<String> CONSTANT_COLLECTIONS =
            Set.of("java/util/List.of", "java/util/List.copyOf", "java/util/Set.of", "java/util/Map.of");

    private final VersionLoader loader;
    private final Refusals refusals;

    /** The fields that something assigns besides their own class's initializer. */
    private final Set<Field> assigned = new HashSet<>();

    StateInspection(List<ClassNode> classes, VersionLoader loader, Refusals refusals) {
        this.loader = loader;
        this.refusals = refusals;
        for (ClassNode type : classes) {
            for (MethodNode method : type.methods) {
                for (AbstractInsnNode instruction : method.instructions) {
                    if (instruction instanceof FieldInsnNode store
                            && store.getOpcode() == Opcodes.PUTSTATIC
                            && !(method.name.equals("<clinit>") && store.owner.equals(type.name))) {
                        noteAssignment(loader.own(store.owner.replace('/', '.')), store.name);
                    }
                }
            }
        }
    }

    /** The instruction may name a subclass of the field's class. */
    private void noteAssignment(Class<?> owner, String name) {
        for (Class<?> level = owner; level != null; level = level.getSuperclass()) {
            Stream.of(level.getDeclaredFields())
                    .filter(field -> field.getName().equals(name))
                    .forEach(assigned::add);
        }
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
            }
        }
    }

    private boolean isConstant(Field field, List<List<AbstractInsnNode>> assignments) {
        return !assigned.contains(field)
                && (TypeFacts.isImmutable(field.getGenericType())
                        || assignments.stream().allMatch(code -> buildsConstant(field, code)));
    }

    /** The field's type says too little, as with {@code List}, so the expression assigned to it decides. */
    private boolean buildsConstant(Field field, List<AbstractInsnNode> code) {
        if (code.isEmpty()) {
            return false;
        }
        if (code.getLast() instanceof MethodInsnNode call && call.name.equals("<init>")) {
            return TypeFacts.isImmutableInstance(loader.own(call.owner.replace('/', '.')));
        }
        if (field.getType() == Comparator.class || field.getType().isAnnotationPresent(FunctionalInterface.class)) {
            return code.stream().allMatch(StateInspection::capturesNothing);
        }
        return CONSTANT_COLLECTIONS.contains(lastCall(code))
                && field.getGenericType() instanceof ParameterizedType collection
                && Arrays.stream(collection.getActualTypeArguments()).allMatch(TypeFacts::isImmutable);
    }

    private static boolean capturesNothing(AbstractInsnNode instruction) {
        return switch (instruction) {
            case InvokeDynamicInsnNode lambda -> lambda.desc.startsWith("()");
            case MethodInsnNode call -> call.owner.equals("java/util/Comparator");
            default -> instruction.getOpcode() == Opcodes.GETSTATIC;
        };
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
