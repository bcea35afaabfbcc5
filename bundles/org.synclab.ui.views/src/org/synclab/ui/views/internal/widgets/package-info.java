/** Widgets and background work that several views use. */
@NonNullByDefault
package org.synclab.ui.views.internal.widgets;

import org.eclipse.jdt.annotation.NonNullByDefault;
