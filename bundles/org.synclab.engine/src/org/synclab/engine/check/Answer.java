package org.synclab.engine.check;

import org.eclipse.jdt.annotation.Nullable;

/** A verdict that may be open. */
public enum Answer {
    YES,
    NO,
    /** Not asked, or not found in a search that was cut short. */
    OPEN;

    /** Yes if something was found; otherwise no only if the search was complete. */
    public static Answer of(boolean found, boolean complete) {
        return found ? YES : complete ? NO : OPEN;
    }

    /** True, false or null. */
    public @Nullable Boolean toBoolean() {
        return this == OPEN ? null : Boolean.valueOf(this == YES);
    }
}
