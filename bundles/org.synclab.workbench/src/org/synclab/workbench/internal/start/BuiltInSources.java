package org.synclab.workbench.internal.start;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.eclipse.jface.viewers.LabelProvider;
import org.eclipse.jface.window.Window;
import org.eclipse.ui.dialogs.ElementListSelectionDialog;
import org.synclab.lab.AlgorithmInfo;
import org.synclab.ui.views.Editors;
import org.synclab.ui.views.Installed;
import org.synclab.ui.views.widgets.Jobs;
import org.synclab.workbench.internal.shell.Parts;

/** Opens an installed algorithm's Java source, to be read. */
public final class BuiltInSources {
    private BuiltInSources() {}

    public static void choose() {
        Jobs.run("list the algorithms", () -> Installed.lab().catalog().algorithms(), algorithms -> {
            ElementListSelectionDialog dialog = new ElementListSelectionDialog(
                    Parts.shell(),
                    LabelProvider.createTextProvider(
                            each -> Installed.listed(((AlgorithmInfo) each).title(), (AlgorithmInfo) each)));
            dialog.setTitle("Open Built-in Algorithm");
            dialog.setMessage("Whose source do you want to read?\nFor a copy to change, use File > New Algorithm.");
            dialog.setHelpAvailable(false);
            dialog.setElements(algorithms.toArray());
            if (dialog.open() == Window.OK && dialog.getFirstResult() instanceof AlgorithmInfo chosen) {
                Jobs.run(
                        "open the source of " + chosen.title(),
                        () -> write(chosen),
                        files -> files.forEach(file -> Editors.open(file, true)));
            }
        });
    }

    /** Writes the algorithm's text as read-only files. */
    private static List<Path> write(AlgorithmInfo algorithm) throws IOException {
        List<Path> files = new ArrayList<>();
        for (Map.Entry<String, String> source : algorithm.files().reversed().entrySet()) {
            files.add(Installed.sourceFile(source.getKey(), source.getValue()));
        }
        if (files.isEmpty()) {
            throw new IOException("its plugin does not include it");
        }
        return files;
    }
}
