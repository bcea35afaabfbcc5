package org.synclab.ui.servers.internal;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.part.ViewPart;

/** Starts the server-model lab, and charts its results as they come. */
public final class ServersView extends ViewPart {
    private @Nullable LabPanel panel;

    @Override
    @NonNullByDefault({})
    public void createPartControl(Composite parent) {
        panel = new LabPanel(parent);
    }

    @Override
    public void setFocus() {
        LabPanel shown = panel;
        if (shown != null) {
            shown.setFocus();
        }
    }
}
