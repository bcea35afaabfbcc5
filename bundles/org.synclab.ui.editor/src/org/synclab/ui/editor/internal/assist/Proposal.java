package org.synclab.ui.editor.internal.assist;

/**
 * One completion.
 *
 * @param caret where the cursor goes, counted from the start of the edit's text
 */
public record Proposal(String label, String help, Edit edit, int caret) {}
