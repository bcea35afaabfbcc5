package org.synclab.ui.views;

import java.util.Optional;
import org.eclipse.e4.core.contexts.IEclipseContext;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.ui.PlatformUI;

/**
 * The window's state, as variables of the workbench's context. The {@code enabledWhen} conditions of plugin.xml read
 * them under the names given here, and the platform evaluates those again whenever one changes.
 */
public enum WindowState {
    /** The path of the scenario that Run, Step and Check apply to. */
    SCENARIO("synclab.scenario"),
    HAS_EDITOR("synclab.hasEditor"),
    HAS_TRACE("synclab.hasTrace"),
    HAS_LAB("synclab.hasLab"),
    /** Whether a run, a check or a test is going on. */
    BUSY("synclab.busy"),
    STEPPING("synclab.stepping"),
    PLAYING("synclab.playing"),
    CAN_STEP_BACK("synclab.canStepBack"),
    CAN_STEP_ON("synclab.canStepOn"),
    /** How many times larger than usual everything is drawn. */
    SCALE("synclab.scale");

    private final String variable;

    WindowState(String variable) {
        this.variable = variable;
    }

    /** Its value, if it has one. */
    public <T> Optional<T> get(Class<T> type) {
        return Optional.ofNullable(context().get(variable)).map(type::cast);
    }

    /** Gives it a value, or none. */
    public void set(@Nullable Object value) {
        context().set(variable, value);
    }

    private static IEclipseContext context() {
        return PlatformUI.getWorkbench().getService(IEclipseContext.class);
    }
}
