package org.synclab.ui.views.internal;

import org.apache.commons.lang3.StringUtils;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CLabel;
import org.eclipse.swt.widgets.Composite;
import org.synclab.trace.Event;
import org.synclab.trace.Trace;
import org.synclab.ui.views.widgets.Look;

/** A line that says which moment of the run a view shows. */
final class MomentLabel {
    private final CLabel label;

    MomentLabel(Composite parent) {
        label = new CLabel(parent, SWT.NONE);
        label.setMargins(8, 3, 8, 3);
        GridDataFactory.fillDefaults().grab(true, false).hint(50, SWT.DEFAULT).applyTo(label);
    }

    /** The selected event, or else the last. */
    static int event(Trace trace, int selection) {
        return selection == Event.NONE ? trace.events().size() - 1 : selection;
    }

    void show(Trace trace, int selection) {
        String text = selection == Event.NONE
                ? "At the end. Select an event to go back."
                : "After " + StringUtils.abbreviate(trace.describe(selection), "…", 200);
        label.setText(Look.plain(text.replace('\n', ' ')));
    }
}
