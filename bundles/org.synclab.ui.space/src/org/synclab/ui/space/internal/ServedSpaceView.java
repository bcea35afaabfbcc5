package org.synclab.ui.space.internal;

import java.util.Objects;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.jface.dialogs.IDialogSettings;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.part.ViewPart;
import org.osgi.framework.FrameworkUtil;

/** Shows the tuples and waiters of a served space as they change, and operates on it by hand. */
public final class ServedSpaceView extends ViewPart {
    private static final String ADDRESS = "address";

    private @Nullable SpacePanel panel;

    /** The address is remembered from one start to the next, and the token deliberately is not. */
    @Override
    @NonNullByDefault({})
    public void createPartControl(Composite parent) {
        IDialogSettings settings = PlatformUI.getDialogSettingsProvider(FrameworkUtil.getBundle(getClass()))
                .getDialogSettings();
        panel = new SpacePanel(
                parent,
                Objects.requireNonNullElse(settings.get(ADDRESS), "localhost:7400/main"),
                used -> settings.put(ADDRESS, used));
    }

    @Override
    public void setFocus() {
        Objects.requireNonNull(panel).setFocus();
    }
}
