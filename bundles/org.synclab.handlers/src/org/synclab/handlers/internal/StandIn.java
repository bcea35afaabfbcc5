package org.synclab.handlers.internal;

import java.lang.invoke.MethodType;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.jdt.annotation.Nullable;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.synclab.protocol.Site;

/**
 * A generated subclass of a kind's base class, which hands each call of some methods to a hook. So a protocol is to its kind
 * just what a Java class is, and the kind needs to know nothing of the language.
 */
record StandIn(Class<?> type, Field hook) {
    private static final String NAME = "Protocol";
    private static final String HOOK = "hook";
    private static final ClassValue<Map<List<Method>, StandIn>> KNOWN = new ClassValue<>() {
        @Override
        protected Map<List<Method>, StandIn> computeValue(@Nullable Class<?> base) {
            return new ConcurrentHashMap<>();
        }
    };

    /** The subclass that overrides those methods. What the kind's own version of one does still comes first. */
    static StandIn of(Class<?> base, List<Method> methods) {
        return KNOWN.get(base).computeIfAbsent(methods, key -> define(base, write(base, methods)));
    }

    /** The hook gets the method's index and its arguments, and gives its result. */
    void connect(Object instance, BiFunction<Integer, Object[], ? extends @Nullable Object> target) {
        try {
            hook.set(instance, target);
        } catch (IllegalAccessException e) {
            throw new IllegalStateException(e);
        }
    }

    private static StandIn define(Class<?> base, byte[] bytes) {
        Class<?> type = new ClassLoader(base.getClassLoader()) {
            Class<?> defined() {
                return defineClass(NAME, bytes, 0, bytes.length);
            }
        }.defined();
        return new StandIn(type, type.getDeclaredFields()[0]);
    }

    private static byte[] write(Class<?> base, List<Method> methods) {
        String parent = Type.getInternalName(base);
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        writer.visit(Opcodes.V21, Opcodes.ACC_PUBLIC | Opcodes.ACC_FINAL, NAME, null, parent, null);
        // Being synthetic, it is no part of the site's state.
        writer.visitField(
                Opcodes.ACC_PUBLIC | Opcodes.ACC_SYNTHETIC, HOOK, Type.getDescriptor(BiFunction.class), null, null);
        MethodVisitor constructor = writer.visitMethod(Opcodes.ACC_PUBLIC, "<init>", "()V", null, null);
        constructor.visitVarInsn(Opcodes.ALOAD, 0);
        constructor.visitMethodInsn(Opcodes.INVOKESPECIAL, parent, "<init>", "()V", false);
        constructor.visitInsn(Opcodes.RETURN);
        constructor.visitMaxs(0, 0);
        for (int index = 0; index < methods.size(); index++) {
            Method method = methods.get(index);
            MethodVisitor code = writer.visitMethod(
                    Opcodes.ACC_PUBLIC, method.getName(), Type.getMethodDescriptor(method), null, null);
            if (!Modifier.isAbstract(method.getModifiers())
                    && method.getDeclaringClass().getPackage() != Site.class.getPackage()) {
                callInherited(code, parent, method);
            }
            callHook(code, index, method);
            code.visitMaxs(0, 0);
        }
        return writer.toByteArray();
    }

    private static void callInherited(MethodVisitor code, String parent, Method method) {
        code.visitVarInsn(Opcodes.ALOAD, 0);
        IntStream.range(0, method.getParameterCount()).forEach(parameter -> load(code, method, parameter));
        code.visitMethodInsn(Opcodes.INVOKESPECIAL, parent, method.getName(), Type.getMethodDescriptor(method), false);
    }

    private static void callHook(MethodVisitor code, int index, Method method) {
        code.visitVarInsn(Opcodes.ALOAD, 0);
        code.visitFieldInsn(Opcodes.GETFIELD, NAME, HOOK, Type.getDescriptor(BiFunction.class));
        code.visitLdcInsn(index);
        box(code, int.class);
        code.visitLdcInsn(method.getParameterCount());
        code.visitTypeInsn(Opcodes.ANEWARRAY, "java/lang/Object");
        for (int parameter = 0; parameter < method.getParameterCount(); parameter++) {
            code.visitInsn(Opcodes.DUP);
            code.visitLdcInsn(parameter);
            load(code, method, parameter);
            box(code, method.getParameterTypes()[parameter]);
            code.visitInsn(Opcodes.AASTORE);
        }
        code.visitMethodInsn(
                Opcodes.INVOKEINTERFACE,
                Type.getInternalName(BiFunction.class),
                "apply",
                MethodType.genericMethodType(2).toMethodDescriptorString(),
                true);
        Class<?> result = method.getReturnType();
        if (result != void.class) {
            String boxed = Type.getInternalName(boxOf(result));
            code.visitTypeInsn(Opcodes.CHECKCAST, boxed);
            if (result.isPrimitive()) {
                code.visitMethodInsn(
                        Opcodes.INVOKEVIRTUAL,
                        boxed,
                        result.getName() + "Value",
                        "()" + Type.getDescriptor(result),
                        false);
            }
        }
        code.visitInsn(Type.getType(result).getOpcode(Opcodes.IRETURN));
    }

    private static void load(MethodVisitor code, Method method, int parameter) {
        Type[] types = Type.getArgumentTypes(method);
        code.visitVarInsn(
                types[parameter].getOpcode(Opcodes.ILOAD),
                1 + Stream.of(types).limit(parameter).mapToInt(Type::getSize).sum());
    }

    private static void box(MethodVisitor code, Class<?> type) {
        if (type.isPrimitive()) {
            code.visitMethodInsn(
                    Opcodes.INVOKESTATIC,
                    Type.getInternalName(boxOf(type)),
                    "valueOf",
                    MethodType.methodType(boxOf(type), type).toMethodDescriptorString(),
                    false);
        }
    }

    private static Class<?> boxOf(Class<?> type) {
        return MethodType.methodType(type).wrap().returnType();
    }
}
