/** Colours, icons, the theme and the size of everything. */
@NonNullByDefault
package org.synclab.workbench.internal.look;

import org.eclipse.jdt.annotation.NonNullByDefault;
