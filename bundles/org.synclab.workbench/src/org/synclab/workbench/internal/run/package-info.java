/** Run, Check and Test, and the view of their results. */
@NonNullByDefault
package org.synclab.workbench.internal.run;

import org.eclipse.jdt.annotation.NonNullByDefault;
