/** What the scenario editor and the Java editor share: files on disk, colours, problems as you type, and quick fixes. */
@NonNullByDefault
package org.synclab.ui.editor.internal.text;

import org.eclipse.jdt.annotation.NonNullByDefault;
