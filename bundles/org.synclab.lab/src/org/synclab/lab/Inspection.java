package org.synclab.lab;

import java.util.Optional;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.charts.Moments;
import org.synclab.engine.Inspector;
import org.synclab.trace.Scene;

/** The variables and structure along one trace, got by replay. Safe for several threads. */
public final class Inspection implements Moments {

    private final @Nullable Inspector inspector;
    private final String obstacle;
    private final boolean needsConsent;

    Inspection(@Nullable Inspector inspector, String obstacle, boolean needsConsent) {

        this.inspector = inspector;
        this.obstacle = obstacle;
        this.needsConsent = needsConsent;
    }

    @Override
    public Optional<Scene> sceneAfter(int step) {
        return inspector instanceof Inspector replay && step >= 0 ? replay.after(step) : Optional.empty();
    }

    @Override
    public String whyNot() {
        return obstacle.isEmpty()
                ? "The recorded steps no longer fit the scenario's code, so the variables are unknown."
                : obstacle;
    }

    /** Whether there would be scenes if the user let the trace's Java run. */
    public boolean needsConsent() {
        return needsConsent;
    }
}
