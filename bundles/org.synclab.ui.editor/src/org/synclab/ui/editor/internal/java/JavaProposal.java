package org.synclab.ui.editor.internal.java;

import java.util.concurrent.Callable;
import org.synclab.ui.editor.internal.assist.Edit;

/**
 * One completion, which may bring an import.
 *
 * @param caret where the cursor goes, counted from the start of the edit's text
 * @param type the class to import, or empty
 * @param help is asked only for the proposal that the user looks at
 */
record JavaProposal(String label, int relevance, Edit edit, int caret, String type, Callable<String> help) {}
