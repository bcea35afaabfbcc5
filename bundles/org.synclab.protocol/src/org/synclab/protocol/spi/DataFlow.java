package org.synclab.protocol.spi;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.analysis.Analyzer;
import org.objectweb.asm.tree.analysis.AnalyzerException;
import org.objectweb.asm.tree.analysis.SourceInterpreter;
import org.objectweb.asm.tree.analysis.SourceValue;

/** Which instructions of one method use the value that another has made, through whatever variables and casts it passes. */
final class DataFlow {
    final Class<?> owner;

    private final MethodNode method;
    private final Map<Integer, Integer> indexByOffset = new HashMap<>();
    private final List<AbstractInsnNode> parameters = new ArrayList<>();
    private final Map<AbstractInsnNode, Set<Use>> uses = new HashMap<>();
    private final Map<Use, Set<AbstractInsnNode>> makers = new HashMap<>();

    /** One operand of an instruction. A call's receiver is its first. */
    record Use(AbstractInsnNode user, int operand) {}

    private DataFlow(Class<?> owner, String name, String descriptor) {
        this.owner = owner;
        method = new MethodNode(0, name, descriptor, null, null);
    }

    /** That of a method which the class itself declares, unless it has no code that can be read. */
    static Optional<DataFlow> of(Class<?> owner, String name, String descriptor) {
        try (InputStream bytes = Code.classFile(owner)) {
            if (bytes == null) {
                return Optional.empty();
            }
            DataFlow flow = new DataFlow(owner, name, descriptor);
            flow.read(bytes);
            return Optional.of(flow).filter(read -> read.method.instructions.size() > 0);
        } catch (IOException | AnalyzerException | IllegalArgumentException tooNew) {
            return Optional.empty();
        }
    }

    /** Whether the instruction adds to a builder, and so gives its first operand back. */
    static boolean appends(AbstractInsnNode instruction) {
        return instruction instanceof MethodInsnNode call
                && call.owner.matches("java/lang/StringBu(ilder|ffer)")
                && call.name.equals("append")
                && Type.getArgumentCount(call.desc) == 1;
    }

    /** The instruction at that offset of the method's code. */
    Optional<AbstractInsnNode> at(int offset) {
        // Labels come first.
        return Stream.ofNullable(indexByOffset.get(offset))
                .flatMap(index -> Stream.iterate(method.instructions.get(index), AbstractInsnNode::getNext))
                .filter(instruction -> instruction.getOpcode() >= 0)
                .findFirst();
    }

    /** What stands for the maker of a parameter. A receiver is the first. */
    AbstractInsnNode parameter(int index) {
        return parameters.get(index);
    }

    Set<Use> usesOf(AbstractInsnNode maker) {
        return uses.getOrDefault(maker, Set.of());
    }

    Set<AbstractInsnNode> makersOf(Use use) {
        return makers.getOrDefault(use, Set.of());
    }

    @NonNullByDefault({})
    private void read(InputStream bytes) throws IOException, AnalyzerException {
        new ClassReader(bytes) {
            @Override
            protected void readBytecodeInstructionOffset(int offset) {
                indexByOffset.put(offset, method.instructions.size());
            }
        }.accept(
                new ClassVisitor(Opcodes.ASM9) {
                    @Override
                    public MethodVisitor visitMethod(
                            int access, String name, String descriptor, String signature, String[] thrown) {
                        if (!name.equals(method.name) || !descriptor.equals(method.desc)) {
                            return null;
                        }
                        method.access = access;
                        return method;
                    }
                },
                ClassReader.SKIP_DEBUG | ClassReader.SKIP_FRAMES);
        if (method.instructions.size() > 0) {
            new Analyzer<>(new Tracer()).analyze(Type.getInternalName(owner), method);
        }
    }

    @NonNullByDefault({})
    private final class Tracer extends SourceInterpreter {
        Tracer() {
            super(Opcodes.ASM9);
        }

        @Override
        public SourceValue newParameterValue(boolean isInstanceMethod, int local, Type type) {
            parameters.add(new InsnNode(Opcodes.NOP));
            return new SourceValue(type.getSize(), parameters.getLast());
        }

        @Override
        public SourceValue copyOperation(AbstractInsnNode instruction, SourceValue value) {
            return value;
        }

        @Override
        public SourceValue unaryOperation(AbstractInsnNode instruction, SourceValue value) {
            if (instruction.getOpcode() == Opcodes.CHECKCAST) {
                return value;
            }
            note(instruction, List.of(value));
            return super.unaryOperation(instruction, value);
        }

        @Override
        public SourceValue binaryOperation(AbstractInsnNode instruction, SourceValue left, SourceValue right) {
            note(instruction, List.of(left, right));
            return super.binaryOperation(instruction, left, right);
        }

        @Override
        public SourceValue ternaryOperation(
                AbstractInsnNode instruction, SourceValue array, SourceValue index, SourceValue element) {
            note(instruction, List.of(array, index, element));
            return super.ternaryOperation(instruction, array, index, element);
        }

        @Override
        public SourceValue naryOperation(AbstractInsnNode instruction, List<? extends SourceValue> operands) {
            note(instruction, operands);
            return appends(instruction) ? operands.getFirst() : super.naryOperation(instruction, operands);
        }

        private void note(AbstractInsnNode user, List<? extends SourceValue> operands) {
            for (int i = 0; i < operands.size(); i++) {
                Use use = new Use(user, i);
                makers.computeIfAbsent(use, first -> new HashSet<>()).addAll(operands.get(i).insns);
                operands.get(i)
                        .insns
                        .forEach(maker -> uses.computeIfAbsent(maker, first -> new HashSet<>())
                                .add(use));
            }
        }
    }
}
