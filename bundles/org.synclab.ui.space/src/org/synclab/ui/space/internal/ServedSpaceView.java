package org.synclab.ui.space.internal;

import java.util.Objects;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.IMemento;
import org.eclipse.ui.IViewSite;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.part.ViewPart;

/** Shows the tuples and waiters of a served space as they change, and operates on it by hand. */
public final class ServedSpaceView extends ViewPart {
    private static final String ADDRESS = "address";

    private String address = "localhost:7400/main";
    private @Nullable SpacePanel panel;

    @Override
    @NonNullByDefault({})
    public void init(IViewSite site, IMemento memento) throws PartInitException {
        super.init(site, memento);
        if (memento != null) {
            address = Objects.requireNonNullElse(memento.getString(ADDRESS), address);
        }
    }

    /** The token is deliberately not saved. */
    @Override
    @NonNullByDefault({})
    public void saveState(IMemento memento) {
        memento.putString(ADDRESS, address);
    }

    @Override
    @NonNullByDefault({})
    public void createPartControl(Composite parent) {
        panel = new SpacePanel(parent, address, used -> address = used);
    }

    @Override
    public void setFocus() {
        Objects.requireNonNull(panel).setFocus();
    }
}
