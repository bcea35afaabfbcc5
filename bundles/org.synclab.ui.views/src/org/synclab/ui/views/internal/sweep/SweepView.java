package org.synclab.ui.views.internal.sweep;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.part.ViewPart;
import org.synclab.ui.views.News;

/** Varies the params of the scenario being edited, and charts the figures of all those runs. */
public final class SweepView extends ViewPart {
    private @Nullable SweepPanel panel;

    @Override
    @NonNullByDefault({})
    public void createPartControl(Composite parent) {
        SweepPanel created = new SweepPanel(parent);
        panel = created;
        created.readScenario();
        News.SCENARIO.listen(parent, created::readScenario);
    }

    /** The user may have edited the params since the view last had the focus. */
    @Override
    public void setFocus() {
        if (panel instanceof SweepPanel created) {
            created.readScenario();
            created.setFocus();
        }
    }
}
