package org.synclab.compiler;

import java.util.List;
import java.util.Map;
import org.synclab.compiler.internal.EclipseCompiler;

/**
 * The result of compiling trusted sources, such as a plugin's, as Java 21. It needs no JDK, and runs none of the code.
 *
 * @param problems errors and warnings, by file and place
 * @param classFiles by binary name, such as {@code org.acme.Ring$Token}; empty if there is an error
 */
public record Compilation(List<JavaProblem> problems, Map<String, byte[]> classFiles) {

    /**
     * Compiles the sources together.
     *
     * @param packages what they may use besides the JDK: each package's name, and the loader that has its classes
     */
    public static Compilation of(List<JavaSource> sources, Map<String, ClassLoader> packages) {
        return EclipseCompiler.compile(sources, packages, tree -> {});
    }

    /** Whether there is no error. */
    public boolean succeeded() {
        return problems.stream().noneMatch(JavaProblem::error);
    }
}
