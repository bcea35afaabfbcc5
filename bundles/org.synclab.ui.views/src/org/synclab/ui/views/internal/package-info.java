/** The views of a run, and what they share. */
@NonNullByDefault
package org.synclab.ui.views.internal;

import org.eclipse.jdt.annotation.NonNullByDefault;
