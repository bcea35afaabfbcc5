package org.synclab.workbench.internal.files;

import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.DirectoryDialog;
import org.eclipse.swt.widgets.FileDialog;
import org.synclab.workbench.internal.run.TraceFiles;
import org.synclab.workbench.internal.shell.Background;
import org.synclab.workbench.internal.shell.Parts;
import org.synclab.workbench.internal.shell.Settings;

/** Opens scenarios, traces, other text and folders, where they are. */
public final class Opener {
    private static final String RECENT = "recent";
    private static final int RECENT_KEPT = 10;
    private static final long LARGEST_TEXT = 10_000_000;

    private Opener() {}

    public static void open(Path path) {
        open(List.of(path));
    }

    /** Opens each in turn, so that the last ends up in front. */
    public static void open(List<Path> paths) {
        if (paths.isEmpty()) {
            return;
        }
        Path path = paths.getFirst().toAbsolutePath().normalize();
        Background.run(
                "open " + path,
                () -> {
                    BasicFileAttributes found = Files.readAttributes(path, BasicFileAttributes.class);
                    if (!Files.isReadable(path)) {
                        throw new AccessDeniedException(path.toString());
                    }
                    return found;
                },
                found -> show(path, found),
                () -> open(paths.subList(1, paths.size())));
    }

    /** The files and folders opened last, newest first. */
    public static List<Path> recent() {
        return Settings.paths(RECENT);
    }

    public static void remember(Path path) {
        Settings.setPaths(
                RECENT,
                Stream.concat(Stream.of(path), recent().stream())
                        .distinct()
                        .limit(RECENT_KEPT)
                        .toList());
    }

    public static void askForFile() {
        FileDialog dialog = new FileDialog(Parts.shell(), SWT.OPEN);
        dialog.setText("Open File");
        dialog.setFilterPath(FilesView.folder().toString());
        dialog.setFilterNames(new String[] {"Scenarios, traces and algorithms", "All files"});
        dialog.setFilterExtensions(new String[] {"*.scenario;*.trace;*.java;*.xmi", "*"});
        Optional.ofNullable(dialog.open()).map(Path::of).ifPresent(Opener::open);
    }

    public static void askForFolder() {
        DirectoryDialog dialog = new DirectoryDialog(Parts.shell());
        dialog.setText("Open Folder");
        dialog.setFilterPath(FilesView.folder().toString());
        Optional.ofNullable(dialog.open()).map(Path::of).ifPresent(Opener::open);
    }

    /** Asks where to save. A name without an ending gets the suggested one's. */
    public static Optional<Path> askToSave(String title, String suggestion, String format) {
        String ending = suggestion.substring(suggestion.lastIndexOf('.'));
        FileDialog dialog = new FileDialog(Parts.shell(), SWT.SAVE);
        dialog.setText(title);
        dialog.setOverwrite(true);
        dialog.setFilterPath(Editors.scenarioFile()
                .map(Path::getParent)
                .orElseGet(FilesView::folder)
                .toString());
        dialog.setFileName(suggestion);
        dialog.setFilterNames(new String[] {format + " (*" + ending + ")"});
        dialog.setFilterExtensions(new String[] {"*" + ending});
        return Optional.ofNullable(dialog.open()).map(Path::of).flatMap(file -> withEnding(file, ending));
    }

    private static Optional<Path> withEnding(Path chosen, String ending) {
        if (Editors.hasEnding(chosen, ending)) {
            return Optional.of(chosen);
        }
        Path file = Path.of(chosen + ending);
        boolean wanted = !Files.exists(file)
                || MessageDialog.openQuestion(Parts.shell(), "SyncLab", file.getFileName() + " exists. Replace it?");
        return wanted ? Optional.of(file) : Optional.empty();
    }

    private static void show(Path path, BasicFileAttributes found) {
        remember(path);
        if (found.isDirectory()) {
            FilesView.showFolder(path);
        } else if (Editors.hasEnding(path, ".trace")) {
            TraceFiles.open(path);
        } else if (found.size() > LARGEST_TEXT) {
            Background.tell(path.getFileName() + " is larger than 10 MB, which is the most that the editor opens.");
        } else {
            Editors.open(path, true);
        }
    }
}
