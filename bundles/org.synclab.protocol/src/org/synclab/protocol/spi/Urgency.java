package org.synclab.protocol.spi;

/** How a timer or a prompt takes part in a check and in the end of a run. */
public enum Urgency {
    ORDINARY,
    PATIENT,
    BACKGROUND,
    /** A prompt that a timed run gives, but that a fair run need not. */
    OPTIONAL
}
