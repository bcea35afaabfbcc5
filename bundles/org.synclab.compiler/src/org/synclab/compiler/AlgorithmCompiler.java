package org.synclab.compiler;

import java.util.ArrayList;
import java.util.List;
import org.synclab.compiler.internal.AlgorithmBuild;
import org.synclab.compiler.internal.AllowList;
import org.synclab.protocol.Site;

/**
 * Compiles a student's one Java file. It refuses code whose result could differ between two runs, and makes the rest
 * burn fuel, so that an endless loop fails in the same way everywhere. None of the code is executed.
 *
 * <p>This guards against mistakes. It is no security sandbox.
 */
public final class AlgorithmCompiler {
    private final List<Class<?>> api = new ArrayList<>(List.of(Site.class));

    /**
     * A compiler, which threads may share.
     *
     * @param api any one class of each package that the code may use besides {@code org.synclab.protocol}, such as the
     *     base class of each kind's sites
     */
    public AlgorithmCompiler(List<Class<?>> api) {
        this.api.addAll(api);
    }

    /** Whether an algorithm may use this class of the JDK, named as in {@code java/util/List}. */
    public static boolean allowsJdk(String type) {
        return AllowList.allowsJdk(type);
    }

    /** Compiles the file, which must declare a class of its own name. */
    public CompiledAlgorithm compile(JavaSource source) {
        AlgorithmBuild build = new AlgorithmBuild(source, api);
        return new CompiledAlgorithm(build.run(), build.problems());
    }
}
