package org.synclab.compiler.internal;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.core.compiler.CategorizedProblem;
import org.eclipse.jdt.core.compiler.CharOperation;
import org.eclipse.jdt.internal.compiler.ClassFile;
import org.eclipse.jdt.internal.compiler.CompilationResult;
import org.eclipse.jdt.internal.compiler.Compiler;
import org.eclipse.jdt.internal.compiler.DefaultErrorHandlingPolicies;
import org.eclipse.jdt.internal.compiler.ast.CompilationUnitDeclaration;
import org.eclipse.jdt.internal.compiler.batch.CompilationUnit;
import org.eclipse.jdt.internal.compiler.env.ICompilationUnit;
import org.eclipse.jdt.internal.compiler.impl.CompilerOptions;
import org.eclipse.jdt.internal.compiler.problem.DefaultProblemFactory;
import org.synclab.compiler.Compilation;
import org.synclab.compiler.JavaProblem;
import org.synclab.compiler.JavaSource;

/** One run of the Eclipse compiler, from texts to class files in memory. */
public final class EclipseCompiler {
    private static final Map<String, String> OPTIONS = Map.ofEntries(
            Map.entry(CompilerOptions.OPTION_Compliance, CompilerOptions.VERSION_21),
            Map.entry(CompilerOptions.OPTION_Source, CompilerOptions.VERSION_21),
            Map.entry(CompilerOptions.OPTION_TargetPlatform, CompilerOptions.VERSION_21),
            Map.entry(CompilerOptions.OPTION_LineNumberAttribute, CompilerOptions.GENERATE),
            Map.entry(CompilerOptions.OPTION_SourceFileAttribute, CompilerOptions.GENERATE),
            Map.entry(CompilerOptions.OPTION_LocalVariableAttribute, CompilerOptions.GENERATE),
            Map.entry(CompilerOptions.OPTION_ReportMissingSerialVersion, CompilerOptions.IGNORE),
            Map.entry(CompilerOptions.OPTION_ReportUnusedImport, CompilerOptions.IGNORE),
            Map.entry(CompilerOptions.OPTION_ReportUnusedLocal, CompilerOptions.IGNORE),
            Map.entry(CompilerOptions.OPTION_ReportUnusedPrivateMember, CompilerOptions.IGNORE));

    private final Map<String, ClassLoader> packages;
    private final Consumer<CompilationUnitDeclaration> treeReader;
    private final Map<ICompilationUnit, Places> places = new HashMap<>();
    private final List<JavaProblem> problems = new ArrayList<>();
    private final Map<String, byte[]> classFiles = new TreeMap<>();

    private EclipseCompiler(Map<String, ClassLoader> packages, Consumer<CompilationUnitDeclaration> treeReader) {
        this.packages = packages;
        this.treeReader = treeReader;
    }

    /**
     * Compiles the sources together.
     *
     * @param treeReader is shown the syntax tree of each source, while that still exists
     */
    public static Compilation compile(
            List<JavaSource> sources,
            Map<String, ClassLoader> packages,
            Consumer<CompilationUnitDeclaration> treeReader) {
        return new EclipseCompiler(packages, treeReader).compile(sources);
    }

    private Compilation compile(List<JavaSource> sources) {
        if (sources.isEmpty()) {
            return new Compilation(List.of(), Map.of());
        }
        try {
            new TreeShowingCompiler().compile(sources.stream().map(this::unit).toArray(ICompilationUnit[]::new));
        } catch (StackOverflowError e) {
            String message = "the code is nested too deeply to compile";
            return new Compilation(List.of(new Places(sources.getFirst()).between(0, 0, true, message)), Map.of());
        }
        problems.sort(Comparator.comparing(JavaProblem::fileName).thenComparingInt(JavaProblem::offset));
        boolean failed = problems.stream().anyMatch(JavaProblem::error);
        return new Compilation(List.copyOf(problems), failed ? Map.of() : Collections.unmodifiableMap(classFiles));
    }

    private ICompilationUnit unit(JavaSource source) {
        // Spaces keep the offsets, and Java would refuse both a byte-order mark and a no-break space.
        char[] text =
                source.text().replace('\uFEFF', ' ').replace('\u00A0', ' ').toCharArray();
        ICompilationUnit unit = new CompilationUnit(text, source.fileName(), "UTF-8");
        places.put(unit, new Places(source));
        return unit;
    }

    private void accept(CompilationResult result) {
        Places place = places.get(result.getCompilationUnit());
        CategorizedProblem[] found = result.getProblems();
        if (place != null && found != null) {
            for (CategorizedProblem problem : found) {
                problems.add(place.between(
                        problem.getSourceStart(), problem.getSourceEnd() + 1, problem.isError(), problem.getMessage()));
            }
        }
        for (ClassFile file : result.getClassFiles()) {
            classFiles.put(CharOperation.toString(file.getCompoundName()), file.getBytes());
        }
    }

    @NonNullByDefault({})
    private final class TreeShowingCompiler extends Compiler {
        TreeShowingCompiler() {
            super(
                    new LoaderEnvironment(packages),
                    DefaultErrorHandlingPolicies.proceedWithAllProblems(),
                    new CompilerOptions(OPTIONS),
                    EclipseCompiler.this::accept,
                    new DefaultProblemFactory(Locale.ROOT));
        }

        @Override
        public void process(CompilationUnitDeclaration unit, int index) {
            super.process(unit, index);
            treeReader.accept(unit);
        }

        /** The inherited method would print a stack trace. */
        @Override
        protected void handleInternalException(
                Throwable failure, CompilationUnitDeclaration unit, CompilationResult result) {
            if (!(failure instanceof StackOverflowError)) {
                super.handleInternalException(failure, unit, result);
            }
        }
    }
}
