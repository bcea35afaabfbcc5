package org.synclab.workbench.internal.app;

import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.swt.graphics.Image;
import org.osgi.framework.FrameworkUtil;
import org.osgi.framework.Version;
import org.synclab.workbench.internal.look.Icons;
import org.synclab.workbench.internal.shell.Parts;
import org.synclab.workbench.internal.shell.Settings;

/** Says what SyncLab is, which version this is, and where its data is. */
final class AboutDialog extends MessageDialog {
    AboutDialog() {
        super(Parts.shell(), "About SyncLab", null, text(), INFORMATION, 0, "Close");
    }

    @Override
    public Image getImage() {
        return Icons.image("synclab");
    }

    private static String text() {
        Version version = FrameworkUtil.getBundle(AboutDialog.class).getVersion();
        return "SyncLab " + new Version(version.getMajor(), version.getMinor(), version.getMicro())
                + "\n\nRun, step and check concurrent programs and distributed algorithms."
                + "\n\nBuilt on Eclipse RCP and EMF. Running on Java "
                + Runtime.version().feature()
                + ".\nYour data folder: " + Settings.home();
    }
}
