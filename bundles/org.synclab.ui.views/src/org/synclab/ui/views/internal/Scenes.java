package org.synclab.ui.views.internal;

import org.synclab.trace.Event;
import org.synclab.trace.Scene;
import org.synclab.trace.Trace;
import org.synclab.ui.views.internal.widgets.Pages;

/** The state of a run at an event, by replay. The views share one replay of the current trace. */
final class Scenes {
    private Scenes() {}

    /** The scene, or why there is none. */
    sealed interface Answer {}

    /** The scene after an event's step, and the one before that step. */
    record Found(Scene scene, Scene before) implements Answer {}

    /** Why there is no scene, and whether the user's consent to run the trace's Java would help. */
    record Missing(String reason, boolean needsConsent) implements Answer {}

    /** Slow. The event may be {@link Event#NONE}, for the end. */
    static Answer at(Trace trace, int event) {
        return new Missing("The run cannot be replayed.", false);
    }

    /** Shows why there is no scene. */
    static void explain(Pages pages, Trace trace, Missing missing, Runnable retry) {
        pages.showNotice(missing.reason());
    }
}
