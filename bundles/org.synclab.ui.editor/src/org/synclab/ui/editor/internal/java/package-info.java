/** The editor for a student's algorithm. */
@NonNullByDefault
package org.synclab.ui.editor.internal.java;

import org.eclipse.jdt.annotation.NonNullByDefault;
