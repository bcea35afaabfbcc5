package org.synclab.ui.views;

/** The ids of this bundle's views, for perspectives and commands. */
public final class ViewIds {
    /** The space-time diagram, under the verdict. */
    public static final String DIAGRAM = "org.synclab.ui.views.diagram";

    /** The table of events. */
    public static final String EVENTS = "org.synclab.ui.views.events";

    /** Each site's or process's variables. */
    public static final String VARIABLES = "org.synclab.ui.views.variables";

    /** The tuples and their waiters. */
    public static final String TUPLE_SPACE = "org.synclab.ui.views.tupleSpace";

    /** The printed lines. */
    public static final String OUTPUT = "org.synclab.ui.views.output";

    /** Trees, queues, permissions, and who waits for whom. */
    public static final String STRUCTURE = "org.synclab.ui.views.structure";

    /** The charts of one run. */
    public static final String CHARTS = "org.synclab.ui.views.charts";

    /** The earlier runs, and the comparison of two. */
    public static final String HISTORY = "org.synclab.ui.views.history";

    /** Many runs over varied params. */
    public static final String SWEEP = "org.synclab.ui.views.sweep";

    private ViewIds() {}
}
