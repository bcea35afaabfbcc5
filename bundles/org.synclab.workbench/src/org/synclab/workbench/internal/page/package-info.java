/** Read-only rich text, for the manual and for results. */
@NonNullByDefault
package org.synclab.workbench.internal.page;

import org.eclipse.jdt.annotation.NonNullByDefault;
