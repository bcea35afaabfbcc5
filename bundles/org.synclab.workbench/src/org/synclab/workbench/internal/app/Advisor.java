package org.synclab.workbench.internal.app;

import java.nio.file.Path;
import java.util.List;
import org.eclipse.core.filesystem.EFS;
import org.eclipse.core.runtime.ILog;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.application.IWorkbenchWindowConfigurer;
import org.eclipse.ui.application.WorkbenchAdvisor;
import org.eclipse.ui.application.WorkbenchWindowAdvisor;
import org.eclipse.ui.ide.IDE;

/** What happens when the workbench starts. */
@NonNullByDefault({})
final class Advisor extends WorkbenchAdvisor {
    private final List<Path> files;

    Advisor(List<Path> files) {
        this.files = files;
    }

    @Override
    public String getInitialWindowPerspectiveId() {
        return ResultsLayout.ID;
    }

    @Override
    public WorkbenchWindowAdvisor createWorkbenchWindowAdvisor(IWorkbenchWindowConfigurer configurer) {
        return new WindowAdvisor(configurer);
    }

    @Override
    public void postStartup() {
        for (Path file : files) {
            try {
                IDE.openInternalEditorOnFileStore(
                        PlatformUI.getWorkbench().getWorkbenchWindows()[0].getActivePage(),
                        EFS.getLocalFileSystem().getStore(file.toUri()));
            } catch (PartInitException e) {
                ILog.get().log(e.getStatus());
            }
        }
    }
}
