package org.synclab.ui.views;

import org.synclab.trace.Choice;

/**
 * A step that the user may take next, offered at the end of its actor's lifeline.
 *
 * @param choice what it means; its actor and peer are names of lifelines
 * @param label the step in a user's words
 * @param take takes it; called on the UI thread
 */
public record OfferedStep(Choice choice, String label, Runnable take) {}
