/** What the scenario editor knows about a text: completions, help, definitions and edits. Nothing here needs a display. */
@NonNullByDefault
package org.synclab.ui.editor.internal.assist;

import org.eclipse.jdt.annotation.NonNullByDefault;
