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

    /** Compiles the sources together, against the JDK and all that the class loaders can see. */
    public static Compilation of(List<JavaSource> sources, List<ClassLoader> libraries) {
        return EclipseCompiler.compile(sources, libraries, tree -> {});
    }

    /** Whether there is no error. */
    public boolean succeeded() {
        return problems.stream().noneMatch(JavaProblem::error);
    }
}
