package org.synclab.ui.views.selection;

/** An event of a run, as the one element of a view's structured selection. Only SyncLab implements this. */
public interface SelectedEvent {
    /** The id of the view whose selection always holds the selected event, wherever that was picked. */
    String SOURCE = "org.synclab.ui.views.diagram";

    /** The name of the scenario's file. */
    String scenario();

    /** Its number in the run, from 0, as in the Events view. */
    int index();

    /** Its time, as in the Events view. */
    long time();

    /** The name of the site or process at which it happens. */
    String lifeline();

    /** What happens, in words. */
    String description();

    /** The line of the scenario that it comes from, or 0. */
    int line();
}
