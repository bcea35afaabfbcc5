/** The scenario editor's Model page: forms and a tree, whose changes are edits of the text. */
@NonNullByDefault
package org.synclab.ui.editor.internal.form;

import org.eclipse.jdt.annotation.NonNullByDefault;
