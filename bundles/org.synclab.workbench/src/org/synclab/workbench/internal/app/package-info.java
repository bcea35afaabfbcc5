/** The application, its window and its layouts. */
@NonNullByDefault
package org.synclab.workbench.internal.app;

import org.eclipse.jdt.annotation.NonNullByDefault;
