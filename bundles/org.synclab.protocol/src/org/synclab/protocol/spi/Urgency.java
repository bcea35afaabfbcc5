package org.synclab.protocol.spi;

/** How a timer takes part in a check and in the end of a run. */
public enum Urgency {
    ORDINARY,
    PATIENT,
    BACKGROUND
}
