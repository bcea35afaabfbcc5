package org.synclab.workbench.internal.shell;

import org.synclab.lab.Lab;
import org.synclab.plugins.Plugins;

/** The lab with the algorithms that are installed now. */
public final class Labs {
    private Labs() {}

    public static Lab current() {
        return new Lab(Plugins.catalog());
    }
}
