/** A graded lab as its student sees it: the hand-out, the points, and handing in. */
@NonNullByDefault
package org.synclab.workbench.internal.lab;

import org.eclipse.jdt.annotation.NonNullByDefault;
