package org.synclab.workbench.internal.start;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.eclipse.core.runtime.ILog;
import org.eclipse.jface.dialogs.MessageDialog;
import org.synclab.examples.Example;
import org.synclab.examples.ExampleLibrary;
import org.synclab.examples.Topic;
import org.synclab.files.AtomicFiles;
import org.synclab.lab.Catalog;
import org.synclab.language.ScenarioException;
import org.synclab.ui.views.Editors;
import org.synclab.ui.views.Installed;
import org.synclab.ui.views.News;
import org.synclab.ui.views.widgets.Jobs;
import org.synclab.workbench.internal.files.Opener;
import org.synclab.workbench.internal.lab.Labs;
import org.synclab.workbench.internal.shell.Parts;
import org.synclab.workbench.internal.shell.Settings;

/** Opens examples as editable copies in the user's data folder. A changed copy is never overwritten. */
public final class Examples {
    private static final String DEADLOCK = "linda/philosophers-no-room.scenario";

    private Examples() {}

    /** The built-in examples and those of plugins. Reads files. */
    static ExampleLibrary library() {
        ExampleLibrary library = ExampleLibrary.builtIn();
        for (Catalog.Plugin plugin : Installed.lab().catalog().plugins()) {
            try {
                library = library.with(plugin.name(), plugin.examplesByPath());
            } catch (IOException | ScenarioException e) {
                ILog.get().warn("The examples of " + plugin.name() + " are left out", e);
            }
        }
        return library;
    }

    /** Opens the example that a newcomer sees first, without waiting for the others to be copied. */
    public static void openFirst() {
        String what = "copy the examples to " + Settings.examples();
        Jobs.run(what, Examples::copyFirst, first -> {
            Editors.openUnasked(first);
            Jobs.run(what, Examples::copyAll, changed -> News.FILES.send());
        });
    }

    static void openDeadlock() {
        Jobs.run(
                "read the examples",
                () -> ExampleLibrary.builtIn().find(DEADLOCK).orElseThrow(),
                Examples::open);
    }

    /** The hand-outs among a topic's files. */
    static List<Example> labsIn(Topic topic) {
        return topic.files().stream().filter(Examples::isLab).toList();
    }

    private static boolean isLab(Example example) {
        return example.path().endsWith("/README.md");
    }

    /** Opens the user's copy of a lab, with whatever has been done in it. */
    private static void openLab(Example handout) {
        Path folder = Settings.examples().resolve(handout.path()).resolveSibling(".");
        Jobs.run(
                "copy the lab",
                Examples::copyAll,
                changed -> Parts.service(Labs.class).open(folder));
    }

    /** Opens the example's copy. If that was changed and is not open yet, the user may have a fresh one. */
    static void open(Example example) {
        if (isLab(example)) {
            openLab(example);
            return;
        }
        Path copy = Settings.examples().resolve(example.path());
        Jobs.run("copy the example to " + copy, () -> copyAll().contains(copy), changed -> {
            int answer = changed && !Editors.files().contains(copy) ? askWhichCopy(example) : 0;
            if (answer == 0) {
                show(copy);
            } else if (answer == 1) {
                Jobs.run("copy the example", () -> freshCopy(example, copy), fresh -> show(fresh));
            }
        });
    }

    private static Path copyFirst() throws IOException {
        Example first = ExampleLibrary.builtIn().find(ExampleLibrary.FIRST).orElseThrow();
        new ExampleLibrary(List.of(new Topic("", List.of(first), List.of()))).writeTo(Settings.examples());
        return Settings.examples().resolve(first.path());
    }

    /** Returns the copies that differ from their originals. */
    private static synchronized List<Path> copyAll() throws IOException {
        return library().writeTo(Settings.examples()).kept();
    }

    private static int askWhichCopy(Example example) {
        return MessageDialog.open(
                MessageDialog.QUESTION,
                Parts.shell(),
                "Open Example",
                "Your copy of “" + example.title() + "” differs from the original. A fresh copy gets a new name, so"
                        + " yours is kept either way.",
                0,
                "Open &My Copy",
                "Make a &Fresh Copy");
    }

    private static Path freshCopy(Example example, Path taken) throws IOException {
        String stem = String.valueOf(taken.getFileName()).replaceFirst("\\.scenario$", "");
        Path fresh = taken;
        for (int number = 2; Files.exists(fresh); number++) {
            fresh = taken.resolveSibling(stem + "-" + number + ".scenario");
        }
        AtomicFiles.write(fresh, example.text());
        return fresh;
    }

    private static void show(Path file) {
        Opener.remember(file);
        News.FILES.send();
        Editors.open(file, true);
    }
}
