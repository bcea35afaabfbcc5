/** The scenario editor, with its Source page. */
@NonNullByDefault
package org.synclab.ui.editor.internal.scenario;

import org.eclipse.jdt.annotation.NonNullByDefault;
