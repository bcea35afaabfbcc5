/** What the window's parts share: the runs, the editors, its state and its news. */
@NonNullByDefault
package org.synclab.ui.views;

import org.eclipse.jdt.annotation.NonNullByDefault;
