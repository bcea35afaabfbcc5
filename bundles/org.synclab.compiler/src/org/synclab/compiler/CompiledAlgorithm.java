package org.synclab.compiler;

import java.util.List;
import java.util.Optional;

/** One version of a student's file: its class, or why there is none. */
public final class CompiledAlgorithm {
    private final Optional<Class<?>> type;
    private final List<JavaProblem> problems;

    CompiledAlgorithm(Optional<Class<?>> type, List<JavaProblem> problems) {
        this.type = type;
        this.problems = problems;
    }

    /** Compile errors, refusals and warnings, in the order of the text. */
    public List<JavaProblem> problems() {
        return problems;
    }

    /** Whether there is no error. */
    public boolean succeeded() {
        return type.isPresent();
    }

    /**
     * The class that has the file's name, in a class loader of this version's own. It is not initialised until it is
     * first instantiated, so reading its annotations runs none of its code. Its {@code assert} statements are on.
     *
     * @throws IllegalStateException unless the compilation {@link #succeeded()}
     */
    public Class<?> load() {
        return type.orElseThrow(() -> new IllegalStateException("the file has errors: " + problems));
    }
}
