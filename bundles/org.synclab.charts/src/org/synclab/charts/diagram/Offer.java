package org.synclab.charts.diagram;

/**
 * A button at the end of a lifeline, for a step that the user may take.
 *
 * @param lifeline the lifeline's name; if it is not shown, the button goes to the first row
 * @param label the step in a few words
 */
public record Offer(String lifeline, String label) {}
