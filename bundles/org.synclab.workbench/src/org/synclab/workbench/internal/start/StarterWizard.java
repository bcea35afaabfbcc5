package org.synclab.workbench.internal.start;

import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.eclipse.jface.wizard.Wizard;
import org.eclipse.jface.wizard.WizardDialog;
import org.synclab.files.AtomicFiles;
import org.synclab.ui.views.News;
import org.synclab.workbench.internal.files.Opener;
import org.synclab.workbench.internal.shell.Parts;

/** Writes new files and opens them. It stays open when they cannot be written, so that nothing typed is lost. */
final class StarterWizard extends Wizard {
    private final StarterPage page;

    private StarterWizard(StarterPage page) {
        this.page = page;
        setWindowTitle(page.getTitle());
        addPage(page);
    }

    static void open(StarterPage page) {
        WizardDialog dialog = new WizardDialog(Parts.shell(), new StarterWizard(page));
        dialog.setHelpAvailable(false);
        dialog.open();
    }

    @Override
    public boolean performFinish() {
        Starter starter = page.starter();
        Path folder = page.folder();
        String name = page.name();
        List<Path> written = new ArrayList<>();
        try {
            getContainer().run(true, false, monitor -> {
                try {
                    if (!Files.isDirectory(folder)) {
                        Files.createDirectories(folder);
                    }
                    written.addAll(starter.writer().write(folder, name));
                } catch (IOException e) {
                    throw new InvocationTargetException(e, AtomicFiles.reason(e));
                }
            });
        } catch (InvocationTargetException | InterruptedException e) {
            page.setErrorMessage("Could not create " + name + ": " + e.getMessage() + ".");
            return false;
        }
        News.FILES.send();
        Opener.open(written);
        return true;
    }
}
