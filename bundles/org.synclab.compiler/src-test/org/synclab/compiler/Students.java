package org.synclab.compiler;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.IntUnaryOperator;
import org.synclab.protocol.spi.Fuel;

/** Builds small student files. The given members start in line 3. */
final class Students {
    private static final AlgorithmCompiler COMPILER = new AlgorithmCompiler(List.of());

    private Students() {}

    static CompiledAlgorithm file(String text) {
        return COMPILER.compile(new JavaSource("Mine.java", text));
    }

    static CompiledAlgorithm withMembers(String members) {
        return file("import java.util.*; import java.util.function.*; import java.util.stream.*;\n"
                + "public class Mine {\n" + members + "\n}\n");
    }

    /** Compiles members that include {@code int f(int n)}, and returns f with a full tank at each call. */
    static IntUnaryOperator function(String members) throws ReflectiveOperationException {
        CompiledAlgorithm compiled = withMembers(members + "\npublic IntUnaryOperator f = this::f;");
        assertThat(compiled.problems()).noneMatch(JavaProblem::error);
        Fuel.refill();
        Class<?> type = compiled.load();
        IntUnaryOperator function =
                (IntUnaryOperator) type.getField("f").get(type.getConstructor().newInstance());
        return n -> {
            Fuel.refill();
            return function.applyAsInt(n);
        };
    }
}
