package org.synclab.workbench.internal.shell;

import org.eclipse.jface.action.Action;
import org.eclipse.jface.action.ActionContributionItem;
import org.eclipse.jface.action.IAction;
import org.eclipse.jface.action.IContributionItem;

/** Entries for menus and toolbars that are filled in code. */
public final class Actions {
    private Actions() {}

    public static IAction of(String label, Runnable work) {
        return new Action(label) {
            @Override
            public void run() {
                work.run();
            }
        };
    }

    public static IContributionItem item(String label, Runnable work) {
        return new ActionContributionItem(of(label, work));
    }

    /** An entry that only says why there are no others. */
    public static IContributionItem note(String label) {
        IAction note = of(label, () -> {});
        note.setEnabled(false);
        return new ActionContributionItem(note);
    }
}
