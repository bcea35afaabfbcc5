package org.synclab.compiler.internal;

import java.lang.reflect.Field;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.WildcardType;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.synclab.protocol.Message;
import org.synclab.protocol.Site;

/** Refuses messages that would take their site along, and so let the receiver read the sender's memory. */
final class MessageInspection {
    private final List<Class<?>> own;
    private final Refusals refusals;
    /** The internal names of the file's classes that can be part of a message. */
    private final Set<String> sent = new HashSet<>();

    private MessageInspection(List<Class<?>> own, Refusals refusals) {
        this.own = own;
        this.refusals = refusals;
    }

    static void inspect(List<ClassNode> classes, VersionLoader loader, Refusals refusals) {
        MessageInspection inspection = new MessageInspection(
                classes.stream()
                        .<Class<?>>map(type -> loader.own(type.name.replace('/', '.')))
                        .toList(),
                refusals);
        inspection.follow(Message.class);
        classes.forEach(type -> type.methods.forEach(method -> inspection.inspect(type, method)));
    }

    private void follow(Type type) {
        switch (type) {
            case ParameterizedType generic -> {
                follow(generic.getRawType());
                Stream.of(generic.getActualTypeArguments()).forEach(this::follow);
            }
            case GenericArrayType array -> follow(array.getGenericComponentType());
            case WildcardType wildcard -> Stream.of(wildcard.getUpperBounds()).forEach(this::follow);
            case Class<?> array when array.isArray() -> follow(array.getComponentType());
            case Class<?> plain
            when plain.getClassLoader() != null ->
                own.stream().filter(plain::isAssignableFrom).forEach(this::followFields);
            default -> {
                // The JDK's types say nothing of which of the file's classes they hold.
            }
        }
    }

    private void followFields(Class<?> type) {
        if (Site.class.isAssignableFrom(type) || !sent.add(internalName(type))) {
            return;
        }
        for (Field field : type.getDeclaredFields()) {
            if (Modifier.isStatic(field.getModifiers())) {
                continue;
            }
            if (!Site.class.isAssignableFrom(field.getType())) {
                follow(field.getGenericType());
            } else if (!field.getName().startsWith("this$")) {
                refusals.atDeclaration(
                        internalName(type), field.getName(), Reason.SENDS_SITE.refuse("a site in a message"));
            }
        }
        own.stream().filter(other -> other == type.getSuperclass()).forEach(this::followFields);
    }

    /** An inner class may use its site while it is constructed, which is before it is sent. */
    private void inspect(ClassNode type, MethodNode method) {
        int line = 1;
        Set<String> tiedLambdas = new HashSet<>();
        for (AbstractInsnNode instruction : method.instructions) {
            if (instruction instanceof LineNumberNode number) {
                line = number.line;
            } else if (instruction instanceof FieldInsnNode field
                    && field.getOpcode() == Opcodes.GETFIELD
                    && field.name.startsWith("this$")
                    && sent.contains(field.owner)
                    && mentionsSite(field.desc)
                    && !(method.name.equals("<init>") && field.owner.equals(type.name))) {
                refusals.inLine(line, "a message that uses its site's fields or methods", "", Reason.SENDS_SITE);
            } else if (instruction instanceof InvokeDynamicInsnNode lambda) {
                String made = lambda.desc.substring(lambda.desc.indexOf(')') + 1);
                if (mentionsSite(lambda.desc) && !made.equals("Ljava/lang/String;")) {
                    tiedLambdas.add(made);
                }
            } else if (instruction instanceof MethodInsnNode call) {
                if (call.name.equals("<init>")
                        && sent.contains(call.owner)
                        && tiedLambdas.stream().anyMatch(call.desc::contains)) {
                    refusals.inLine(
                            line, "sending a lambda that uses its site's fields or methods", "->", Reason.SENDS_SITE);
                }
                tiedLambdas.removeIf(call.desc::contains);
            }
        }
    }

    private boolean mentionsSite(String descriptor) {
        return own.stream()
                .anyMatch(type ->
                        Site.class.isAssignableFrom(type) && descriptor.contains("L" + internalName(type) + ";"));
    }

    private static String internalName(Class<?> type) {
        return type.getName().replace('.', '/');
    }
}
