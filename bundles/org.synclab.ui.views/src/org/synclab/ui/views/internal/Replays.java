package org.synclab.ui.views.internal;

import java.util.Optional;
import org.synclab.lab.Inspection;
import org.synclab.trace.Event;
import org.synclab.trace.Scene;
import org.synclab.trace.Trace;
import org.synclab.ui.views.RunService;
import org.synclab.ui.views.widgets.Pages;

/** The state of a run at an event, by replay.  */
final class Replays {
    private Replays() {}

    /** The scene, or why there is none. */
    sealed interface Answer {}

    /** The scene after an event's step, and the one before that step. */
    record Found(Scene scene, Scene before) implements Answer {}

    /** Why there is no scene, and whether the user's consent to run the trace's Java would help. */
    record Missing(String reason, boolean needsConsent) implements Answer {}

    /** Slow. The event may be {@link Event#NONE}, for the end. */
    static Answer at(RunService runs, Trace trace, int event) {
        Inspection inspection = runs.inspect(trace);
        int step =
                event == Event.NONE ? trace.steps().size() - 1 : trace.events().step(event);
        // The earlier one first, since a replay goes forward cheaply.
        Optional<Scene> before = inspection.sceneAfter(step - 1);
        return inspection
                .sceneAfter(step)
                .<Answer>map(scene -> new Found(scene, before.orElse(scene)))
                .orElseGet(() -> new Missing(inspection.whyNot(), inspection.needsConsent()));
    }

    /** Shows why there is no scene. */
    static void explain(RunService runs, Pages pages, Trace trace, Missing missing) {
        if (missing.needsConsent()) {
            pages.showNotice(
                    missing.reason() + " Do so only if you trust where it came from.",
                    "Run the Trace's Java",
                    () -> runs.trust(trace.origin()));
        } else {
            pages.showNotice(missing.reason());
        }
    }
}
