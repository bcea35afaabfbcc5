package org.synclab.ui.views.widgets;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import org.eclipse.jface.action.IMenuManager;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.FileDialog;
import org.eclipse.swt.widgets.Shell;
import org.synclab.charts.Format;
import org.synclab.charts.Picture;
import org.synclab.ui.views.Editors;
import org.synclab.ui.views.News;

/** Asks where to save something, and writes it in the background. */
public final class Saving {
    private Saving() {}

    /** Writes one file. */
    @FunctionalInterface
    public interface Writing {
        /** Writes it atomically, and says what was left out, if anything. */
        Optional<String> to(Path file) throws IOException;
    }

    /** Asks for a file with that ending, such as ".svg", under a name made from the title, and writes it. */
    public static void export(Shell shell, String title, String ending, Writing writing) {
        String stem = title.toLowerCase(Locale.ROOT)
                .replaceAll("[^\\p{L}\\p{N}]+", "-")
                .replaceAll("^-|-$", "");
        ask(shell, "Export as " + format(ending), stem, ending).ifPresent(file -> write(file, writing));
    }

    /** Asks where to save, beginning beside the scenario. A name without the ending gets it. */
    public static Optional<Path> ask(Shell shell, String title, String stem, String ending) {
        FileDialog dialog = new FileDialog(shell, SWT.SAVE);
        dialog.setText(title);
        dialog.setOverwrite(true);
        Editors.scenarioFile().ifPresent(file -> dialog.setFilterPath(String.valueOf(file.getParent())));
        dialog.setFileName(stem + ending);
        dialog.setFilterExtensions("*" + ending);
        String chosen = dialog.open();
        if (chosen == null || chosen.toLowerCase(Locale.ROOT).endsWith(ending)) {
            return Optional.ofNullable(chosen).map(Path::of);
        }
        // The dialog has asked only about the name as it was typed.
        return Optional.of(Path.of(chosen + ending))
                .filter(file -> !Files.exists(file)
                        || MessageDialog.openQuestion(shell, title, file.getFileName() + " exists. Replace it?"));
    }

    /** Writes the file, and tells the user if that failed or left something out. */
    public static void write(Path file, Writing writing) {
        Jobs.run("write " + file, () -> writing.to(file), omission -> {
            News.FILES.send();
            omission.ifPresent(Jobs::tell);
        });
    }

    /** Adds an action for each format of pictures. */
    public static void addPictureActions(IMenuManager menu, Consumer<String> export) {
        addPictureActions(menu, Picture.ENDINGS, export);
    }

    /** The same for those endings. */
    public static void addPictureActions(IMenuManager menu, List<String> endings, Consumer<String> export) {
        for (String ending : endings) {
            menu.add(Actions.push("Export as " + format(ending) + "…", () -> export.accept(ending)));
        }
    }

    private static String format(String ending) {
        return ending.equals(Format.TIKZ.ending())
                ? "TikZ"
                : ending.substring(1).toUpperCase(Locale.ROOT);
    }
}
