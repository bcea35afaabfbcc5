package org.synclab.workbench.internal.start;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.eclipse.jface.viewers.LabelProvider;
import org.eclipse.jface.window.Window;
import org.eclipse.ui.dialogs.ElementListSelectionDialog;
import org.synclab.files.AtomicFiles;
import org.synclab.lab.AlgorithmInfo;
import org.synclab.ui.views.Editors;
import org.synclab.ui.views.Hub;
import org.synclab.ui.views.widgets.Background;
import org.synclab.workbench.internal.shell.Parts;
import org.synclab.workbench.internal.shell.Settings;

/** Opens an installed algorithm's Java source, to be read. */
public final class BuiltInSources {
    private BuiltInSources() {}

    public static void choose() {
        Background.run("list the algorithms", () -> Hub.lab().catalog().algorithms(), algorithms -> {
            ElementListSelectionDialog dialog = new ElementListSelectionDialog(
                    Parts.shell(), LabelProvider.createTextProvider(algorithm -> ((AlgorithmInfo) algorithm).title()));
            dialog.setTitle("Open Built-in Algorithm");
            dialog.setMessage("Whose source do you want to read?\nFor a copy to change, use File > New Algorithm.");
            dialog.setHelpAvailable(false);
            dialog.setElements(algorithms.toArray());
            if (dialog.open() == Window.OK && dialog.getFirstResult() instanceof AlgorithmInfo chosen) {
                Background.run(
                        "open the source of " + chosen.title(),
                        () -> write(chosen),
                        files -> files.forEach(file -> Editors.open(file, true)));
            }
        });
    }

    /** Writes the algorithm's classes, and those of its package that they extend, as read-only files. */
    private static List<Path> write(AlgorithmInfo algorithm) throws IOException {
        List<Class<?>> classes = Stream.<Class<?>>concat(algorithm.roles().stream(), Stream.of(algorithm.type()))
                .flatMap(type -> Stream.<Class<?>>iterate(type, Objects::nonNull, Class::getSuperclass))
                .filter(type -> type.getPackage() == algorithm.type().getPackage())
                .<Class<?>>map(Class::getNestHost)
                .distinct()
                .toList();
        Path folder = Files.createDirectories(
                Settings.home().resolve("built-in").resolve(algorithm.type().getPackageName()));
        List<Path> files = new ArrayList<>();
        for (Class<?> type : classes.reversed()) {
            Path file = folder.resolve(type.getSimpleName() + ".java");
            try (InputStream source = type.getResourceAsStream(type.getSimpleName() + ".java")) {
                if (source == null) {
                    throw new IOException("its plugin does not include it");
                }
                file.toFile().setWritable(true);
                AtomicFiles.writeBytes(file, source::transferTo);
                file.toFile().setReadOnly();
                files.add(file);
            }
        }
        return files;
    }
}
