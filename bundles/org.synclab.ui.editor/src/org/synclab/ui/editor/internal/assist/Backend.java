package org.synclab.ui.editor.internal.assist;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.compiler.AlgorithmCompiler;
import org.synclab.compiler.JavaProblem;
import org.synclab.compiler.JavaSource;
import org.synclab.lab.Catalog;
import org.synclab.lab.Lab;
import org.synclab.language.SourceText;
import org.synclab.plugins.Plugins;
import org.synclab.ui.views.Draft;

/** The editors' way to the installed algorithms and to full validation. Slow, so never for the UI thread. */
public final class Backend {
    /** Kept, since it remembers the Java files that it has compiled. */
    private static @Nullable Lab lab;

    private Backend() {}

    /** Analyses a scenario, with the current text of the open files in place of what is on disk. */
    public static Analysis analyse(Path path, String text, Map<Path, String> open) {
        return Analysis.of(lab(), new SourceText(path.toString(), text), new Draft(path, open));
    }

    /** The compiler's problems with a student's algorithm. None of it runs. */
    public static List<JavaProblem> compile(Path path, String text) {
        return new AlgorithmCompiler(siteBases())
                .compile(new JavaSource(String.valueOf(path.getFileName()), text))
                .problems();
    }

    /** The classes that a Java file may build on. */
    public static List<Class<?>> siteBases() {
        return lab().catalog().siteBases();
    }

    private static synchronized Lab lab() {
        Catalog installed = Plugins.catalog();
        Lab current = lab;
        if (current == null || current.catalog() != installed) {
            current = new Lab(installed);
            lab = current;
        }
        return current;
    }
}
