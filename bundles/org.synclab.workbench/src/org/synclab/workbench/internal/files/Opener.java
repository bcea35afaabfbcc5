package org.synclab.workbench.internal.files;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.program.Program;
import org.eclipse.swt.widgets.DirectoryDialog;
import org.eclipse.swt.widgets.FileDialog;
import org.synclab.ui.views.Editors;
import org.synclab.ui.views.widgets.Jobs;
import org.synclab.workbench.internal.lab.Labs;
import org.synclab.workbench.internal.run.TraceFiles;
import org.synclab.workbench.internal.shell.Parts;
import org.synclab.workbench.internal.shell.Settings;

/** Opens scenarios, traces, other text and folders, where they are. */
public final class Opener {
    private static final String RECENT = "recent";
    private static final int RECENT_KEPT = 10;

    /** Exports and handouts, which mean nothing as text. */
    private static final List<String> FOR_OTHER_PROGRAMS = List.of(".svg", ".png", ".html", ".pdf");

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
        List<Path> rest = paths.subList(1, paths.size());
        Jobs.attempt(
                () -> inspect(path),
                found -> {
                    show(path, found);
                    open(rest);
                },
                failure -> {
                    Jobs.complain("open " + path, failure);
                    open(rest);
                });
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
        dialog.setFilterPath(FilesView.workingFolder().toString());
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

    private static BasicFileAttributes inspect(Path path) throws IOException {
        BasicFileAttributes found = Files.readAttributes(path, BasicFileAttributes.class);
        if (!Files.isReadable(path)) {
            throw new AccessDeniedException(path.toString());
        }
        return found;
    }

    private static void show(Path path, BasicFileAttributes found) {
        remember(path);
        if (found.isDirectory()) {
            FilesView.showFolder(path);
            Parts.service(Labs.class).openIfLab(path);
        } else if (Editors.hasEnding(path, ".trace")) {
            TraceFiles.open(path);
        } else if (FOR_OTHER_PROGRAMS.stream().anyMatch(ending -> Editors.hasEnding(path, ending))) {
            if (!Program.launch(path.toString())) {
                Jobs.tell("No program on this machine opens " + path.getFileName() + ".");
            }
        } else {
            Editors.open(path, true);
        }
    }
}
