package org.synclab.ui.views;

import org.synclab.lab.AlgorithmInfo;
import org.synclab.lab.Lab;
import org.synclab.plugins.Plugins;

/** The algorithms that are installed now. */
public final class Installed {
    private Installed() {}

    /** An algorithm's entry in a list: the words that name it, and a mark if it is wrong. */
    public static String listed(String name, AlgorithmInfo algorithm) {
        return algorithm.isWrong() ? name + " (wrong on purpose)" : name;
    }

    /** A lab with them. Not for the UI thread. */
    public static Lab lab() {
        return new Lab(Plugins.catalog());
    }
}
