package org.synclab.ui.plugins.internal;

import java.net.URI;
import org.eclipse.equinox.internal.p2.ui.ColocatedRepositoryTracker;
import org.eclipse.equinox.p2.core.IProvisioningAgent;
import org.eclipse.equinox.p2.core.ProvisionException;
import org.eclipse.equinox.p2.core.spi.IAgentServiceFactory;
import org.eclipse.equinox.p2.ui.ProvisioningUI;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.swt.widgets.Display;
import org.eclipse.ui.PlatformUI;

/** Explains why an {@code http} site cannot be read. p2 asks for it by {@code https}, and reports only how that failed. */
@NonNullByDefault({})
public final class UpdateSites implements IAgentServiceFactory {
    @Override
    public Object createService(IProvisioningAgent agent) {
        return new ColocatedRepositoryTracker(agent.getService(ProvisioningUI.class)) {
            @Override
            public void reportLoadFailure(URI site, ProvisionException failure) {
                if (!"http".equalsIgnoreCase(site.getScheme()) || "allow".equals(System.getProperty("p2.httpRule"))) {
                    super.reportLoadFailure(site, failure);
                } else if (!hasNotFoundStatusBeenReported(site)) {
                    addNotFound(site);
                    explain(site);
                }
            }
        };
    }

    private static void explain(URI site) {
        Display display = PlatformUI.getWorkbench().getDisplay();
        display.asyncExec(() -> MessageDialog.openError(
                display.getActiveShell(),
                "Cannot Read the Update Site",
                "SyncLab installs nothing over plain http, where anybody on the way could swap the code. It tried "
                        + site + " over https instead, and found no update site there.\n\n"
                        + "Ask for an https address. Or download the site, and choose Add, then Local or Archive.\n\n"
                        + "On a network that you trust, start SyncLab with\nSYNCLAB_JAVA_OPTS=-Dp2.httpRule=allow"));
    }
}
