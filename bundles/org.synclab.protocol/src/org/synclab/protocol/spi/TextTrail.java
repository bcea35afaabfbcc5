package org.synclab.protocol.spi;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.synclab.protocol.Referee;
import org.synclab.protocol.Site;
import org.synclab.protocol.spi.DataFlow.Use;

/**
 * Follows a stamp's text from the call that gives it to a method, along every path of that method and of those that it is handed to.
 * Whatever is not known to leave it unread counts as reading it.
 */
final class TextTrail {
    /** What becomes of the text. */
    enum Fate {
        /** Only people get to see it. */
        PRINTED,
        /** It may also be in what the method returns. */
        RETURNED,
        /** It may decide something. */
        READ
    }

    private static final String TAME = "org/synclab/compiler/internal/TameJdk";

    /** Calls whose result has the text of their operands, and which do nothing else with it. */
    private static final Pattern JOINS = Pattern.compile("""
            .*\\.toString\\(\\).* | java/lang/String\\.(valueOf|concat|format|formatted)\\(.*
            | java/util/(Objects|Arrays)\\.(toString|deepToString)\\(.* | %s\\.(made|format)\\(.*
            | java/lang/invoke/StringConcatFactory\\..* | java/lang/runtime/ObjectMethods\\.toString\\(.*
            """.formatted(TAME), Pattern.COMMENTS);

    private static final Pattern WRITES = Pattern.compile("java/io/PrintStream\\.(print|println|printf|format)\\(.*");
    private static final Pattern FORMATS = Pattern.compile(".*\\.(format|formatted|printf)\\(.*");

    private final Code code;
    private final Map<Method, Optional<DataFlow>> helpers = new HashMap<>();
    private final Set<AbstractInsnNode> followed = new HashSet<>();
    private final Set<DataFlow> returning = new HashSet<>();

    private TextTrail(Code code) {
        this.code = code;
    }

    /**
     * A call that is under way.
     *
     * @param offset where it stands in its method's code
     * @param callee the name of the method that returns the text to it, or empty if the JDK does
     */
    record Call(Class<?> owner, String method, String descriptor, int offset, String callee) {}

    /** Whether that class's methods are judged by their names, and not by their code. */
    static boolean isLibrary(Class<?> type) {
        return Layout.isJdk(type) || Type.getInternalName(type.getNestHost()).equals(TAME);
    }

    static Fate follow(Call call, Code code) {
        TextTrail trail = new TextTrail(code);
        return DataFlow.of(call.owner, call.method, call.descriptor)
                .filter(flow -> flow.at(call.offset)
                        .filter(made -> trail.staysUnread(flow, made, call.callee))
                        .isPresent())
                .map(flow -> trail.returning.contains(flow) ? Fate.RETURNED : Fate.PRINTED)
                .orElse(Fate.READ);
    }

    private boolean staysUnread(DataFlow flow, AbstractInsnNode call, String callee) {
        boolean isResult = call instanceof MethodInsnNode direct && direct.name.equals(callee) || matches(JOINS, call);
        return isResult
                ? isUnread(flow, call)
                : DataFlow.appends(call) ? isKeptUnread(flow, call) : writesOut(flow, call);
    }

    /** Whether no use of what that instruction has made reads it. */
    private boolean isUnread(DataFlow flow, AbstractInsnNode maker) {
        return !followed.add(maker) || flow.usesOf(maker).stream().allMatch(use -> leavesUnread(flow, use));
    }

    private boolean leavesUnread(DataFlow flow, Use use) {
        AbstractInsnNode user = use.user();
        if (user.getOpcode() == Opcodes.ARETURN) {
            returning.add(flow);
            return true;
        }
        if (user.getOpcode() == Opcodes.AASTORE
                || DataFlow.appends(user)
                || nameOf(user).matches("java/lang/StringBu(ilder|ffer)\\.<init>.*")) {
            return use.operand() == 0 || isKeptUnread(flow, user);
        }
        if (matches(FORMATS, user)
                && user instanceof MethodInsnNode call
                && (matches(JOINS, user) || matches(WRITES, user))
                && use.operand()
                        < Type.getArgumentCount(call.desc) - (call.getOpcode() == Opcodes.INVOKESTATIC ? 1 : 0)) {
            // A number in a format may be a width.
            return false;
        }
        if (matches(JOINS, user)) {
            return isUnread(flow, user);
        }
        return writesOut(flow, user)
                || user instanceof MethodInsnNode call && isHandedOnUnread(flow, call, use.operand());
    }

    /** Whether the builder or array that the instruction fills is the method's own, and is not read. */
    private boolean isKeptUnread(DataFlow flow, AbstractInsnNode filler) {
        return flow.makersOf(new Use(filler, 0)).stream()
                .allMatch(maker -> (maker.getOpcode() == Opcodes.NEW || maker.getOpcode() == Opcodes.ANEWARRAY)
                        && isUnread(flow, maker));
    }

    private static boolean writesOut(DataFlow flow, AbstractInsnNode call) {
        return matches(WRITES, call)
                && flow.makersOf(new Use(call, 0)).stream()
                        .allMatch(stream -> stream instanceof FieldInsnNode field
                                ? field.owner.equals("java/lang/System")
                                : nameOf(stream).startsWith(TAME + ".out("));
    }

    private boolean isHandedOnUnread(DataFlow flow, MethodInsnNode call, int operand) {
        Class<?> named = Code.load(call.owner, flow.owner.getClassLoader()).orElse(Object.class);
        Method target = Stream.<Class<?>>iterate(named, Objects::nonNull, Class::getSuperclass)
                .flatMap(level -> declared(level, call))
                .findFirst()
                .orElse(null);
        if (target == null || isLibrary(target.getDeclaringClass())) {
            return false;
        }
        if (shows(target, operand)) {
            return true;
        }
        boolean isFixed = (target.getModifiers() & (Modifier.PRIVATE | Modifier.STATIC | Modifier.FINAL)) != 0;
        // An abstract class may be extended by a protocol, and an interface by a lambda.
        if (!isFixed && (Modifier.isAbstract(named.getModifiers()) || !code.isAllRead())) {
            return false;
        }
        Stream<Method> overriders = code.classes().stream()
                .filter(heir -> !isFixed && named.isAssignableFrom(heir))
                .flatMap(heir -> declared(heir, call));
        return Stream.concat(Stream.of(target), overriders)
                        .allMatch(method -> helper(method, call)
                                .filter(inner -> isUnread(inner, inner.parameter(operand)))
                                .isPresent())
                && isUnread(flow, call);
    }

    /** A note's name is read by the timeline alone, which a check knows. */
    private static boolean shows(Method method, int operand) {
        String name = method.getName();
        return method.getDeclaringClass() == Site.class && (name.equals("print") || name.equals("note"))
                || method.getDeclaringClass() == Referee.class
                        && (name.equals("mark") || name.equals("violate"))
                        && operand == method.getParameterCount();
    }

    private Optional<DataFlow> helper(Method method, MethodInsnNode call) {
        return helpers.computeIfAbsent(method, first -> DataFlow.of(method.getDeclaringClass(), call.name, call.desc));
    }

    private static Stream<Method> declared(Class<?> type, MethodInsnNode call) {
        return Stream.of(type.getDeclaredMethods())
                .filter(method -> method.getName().equals(call.name)
                        && Type.getMethodDescriptor(method).equals(call.desc));
    }

    private static boolean matches(Pattern calls, AbstractInsnNode instruction) {
        return calls.matcher(nameOf(instruction)).matches();
    }

    private static String nameOf(AbstractInsnNode instruction) {
        return switch (instruction) {
            case MethodInsnNode call -> call.owner + "." + call.name + call.desc;
            case InvokeDynamicInsnNode call -> call.bsm.getOwner() + "." + call.name + call.desc;
            default -> "";
        };
    }
}
