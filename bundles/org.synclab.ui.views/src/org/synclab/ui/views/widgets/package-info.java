/** The widgets, dialogs and background work that all parts of the window share. */
@NonNullByDefault
package org.synclab.ui.views.widgets;

import org.eclipse.jdt.annotation.NonNullByDefault;
